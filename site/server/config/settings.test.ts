import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../tests/support/scratch-folder';
import { readEnvFile } from './env-file';
import { loadSecrets } from './secrets';
import { parseSettings } from './settings';

describe('settings', () => {
  it('have defaults, for blank variables too', () => {
    expect(parseSettings({ PORT: ' ', DATABASE_URL: '' })).toEqual({
      allowPrivateDestinations: false,
      spamFilter: true,
      timeScale: 1,
      msAuthority: 'https://login.microsoftonline.com/organizations',
      msGraphUrl: 'https://graph.microsoft.com/v1.0',
      hubspotUrl: 'https://api.hubapi.com',
      port: 4173,
      host: '127.0.0.1',
      dataDir: resolve('data'),
      allowedOrigins: [],
      rateLimit: 60,
      logLevel: 'info',
    });
  });

  it('hold origins as a browser sends them', () => {
    const { allowedOrigins } = parseSettings({
      AURA_ALLOWED_ORIGINS: 'HTTPS://A.example:443/, http://bücher.example:81',
    });
    expect(allowedOrigins).toEqual(['https://a.example', 'http://xn--bcher-kva.example:81']);
  });

  it.each([
    ['PORT', 'http'],
    ['PORT', '65536'],
    ['AURA_DATA_DIR', '~/aura'],
    ['AURA_RATE_LIMIT', '-1'],
    ['AURA_TRUST_PROXY', 'true'],
    ['AURA_PUBLIC_URL', 'https://v.example/site'],
    ['AURA_ALLOWED_ORIGINS', 'v.example'],
    ['AURA_ALLOWED_ORIGINS', 'https://*.v.example'],
    ['AURA_ADMIN_TOKEN', 'several words with spaces'],
    ['AURA_ADMIN_TOKEN', 'only-15-letters'],
    ['DATABASE_URL', 'postgres://db.example/aura'],
    ['DATABASE_URL', 'mysql://db.example/aura'],
  ])('refuse %s=%s in one line that names the variable', (name, value) => {
    expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} (must|needs).*$`));
  });

  it.each(['12/b', '12#b', '12?b', 'p/ss'])('refuse the mail password %s until it is encoded', (password) => {
    const withPassword = (text) => `smtp://me@v.example:${text}@mail.example/?user=me@v.example`;
    expect(() => parseSettings({ SMTP_URL: withPassword(password) })).toThrow(
      /^SMTP_URL must have its password percent-encoded, like p%2Fss for p\/ss.$/,
    );
    const encoded = withPassword(encodeURIComponent(password));
    expect(parseSettings({ SMTP_URL: encoded }).smtpUrl).toBe(encoded);
  });
});

describe('a .env file', () => {
  const read = async (bytes) => readEnvFile(join(await scratchFolder({ '.env': bytes }), '.env'), {});
  const text = 'PORT=80\r\n# A note\r\nAURA_DATA_DIR="C:\\nightjar\\réal"\r\nHOST = ::1 \r\n';
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('is read as %s', async (_, bytes) => {
    expect((await read(bytes)).values).toEqual({
      PORT: '80',
      AURA_DATA_DIR: 'C:\\nightjar\\réal',
      HOST: '::1',
    });
  });

  it.each([
    ['Windows-1252', Buffer.from(text, 'latin1')],
    ['UTF-16 without a mark', Buffer.from('PORT=80', 'utf16le')],
  ])('is refused as %s', async (_, bytes) => {
    await expect(read(bytes)).rejects.toThrow('Save it as UTF-8');
  });

  it.each([
    ['AURA_ADMIN_TOKEN=hunter2#Zq81', /^AURA_ADMIN_TOKEN is cut short/],
    ['export AURA_MS_CLIENT_SECRET = #note\nAURA_ADMIN_TOKEN=#hunter2', /^AURA_ADMIN_TOKEN is cut short/],
    ['AURA_SECRET_KEY=hunter2#1\r\n', /^AURA_SECRET_KEY is cut short.*encrypted with the short key/],
  ])('is refused if a # cuts a value, as in %j', async (line, message) => {
    await expect(read(line)).rejects.toThrow(message);
  });
});

describe('secrets', () => {
  it('are made once, and kept for their owner alone', async () => {
    const settings = parseSettings({ AURA_DATA_DIR: await scratchFolder() });
    const secrets = await loadSecrets(settings);
    expect(secrets.adminToken.value).toMatch(/^[\w-]{43}$/);
    expect(secrets.secretKey.value).not.toBe(secrets.adminToken.value);
    expect(await loadSecrets(settings)).toEqual(secrets);
    for (const { file = '' } of Object.values(secrets)) expect((await stat(file)).mode & 0o777).toBe(0o600);
  });

  it('are refused if someone has put a short token in the file', async () => {
    const settings = parseSettings({ AURA_DATA_DIR: await scratchFolder({ 'admin-token': 'hunter2' }) });
    await expect(loadSecrets(settings)).rejects.toThrow(/^(?!.*hunter2).*admin-token must have at least 16/);
  });

  it('are not written down when settings give them', async () => {
    const folder = await scratchFolder();
    const secrets = await loadSecrets(
      parseSettings({ AURA_DATA_DIR: folder, AURA_ADMIN_TOKEN: 'sixteen-letters!', AURA_SECRET_KEY: 'b' }),
    );
    expect(secrets).toEqual({ adminToken: { value: 'sixteen-letters!' }, secretKey: { value: 'b' } });
    expect(await readdir(folder)).toEqual([]);
  });
});
