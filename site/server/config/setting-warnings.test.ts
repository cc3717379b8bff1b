import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../tests/support/scratch-folder';
import { readEnvFile } from './env-file';
import { settingWarnings } from './setting-warnings';

async function warningsFor(text: string, env = {}) {
  return settingWarnings(await readEnvFile(join(await scratchFolder({ '.env': text }), '.env'), env), env);
}

test.each([
  ['AURA_DATABASE_URL=postgres://hunter2', /AURA_DATABASE_URL .* mean DATABASE_URL\?/],
  ['AURA_ADMIN_TOKN=hunter2', /AURA_ADMIN_TOKN .* mean AURA_ADMIN_TOKEN\?/],
  ['ARUA_DATA_DIR=hunter2', /mean AURA_DATA_DIR\?/],
  ['aura_data_dir=hunter2', /aura_data_dir .* mean AURA_DATA_DIR\?/],
  ['port=hunter2', /mean PORT\?/],
  ['STMP_URL=hunter2', /mean SMTP_URL\?/],
  ['DATABSE_URL=hunter2', /mean DATABASE_URL\?/],
  ['AURA_COLOUR=hunter2', /AURA_COLOUR is not a setting/],
  ['set AURA_ADMIN_TOKEN=hunter2', /Line 1 of .env \(AURA_ADMIN_TOKEN\) is not NAME=value/],
  ['# Ours\r\n\r\nhunter2\r\nPORT=80', /Line 3 of .env is not NAME=value/],
])('%j gets one warning, without its value', async (text, warning) => {
  const warnings = await warningsFor(text);
  expect(warnings).toEqual([expect.stringMatching(warning)]);
  expect(warnings[0]).not.toContain('hunter2');
});

test.each([
  `AURA_ADMIN_TOKEN='a#b'\nAURA_SECRET_KEY="a#b"#note\nPORT=80 # note\nHOST= ## none\n#AURA_X=1\n# set PORT=1`,
  'OTHER=a#b\nDATABASE_SSL=1\nSMTP_SSL=1\nSMTP_USER=me\nPOST=1\nHOME=~\nSECRET_KEY=1\nLAURA_ID=1',
  'AURA_ADMIN_TOKEN=$2b$x9{1}\nOTHER=${PORT} # or HOST\n# SMTP_URL goes here\nexport HOST=::',
  'DATABASE_URL=postgres://127.0.0.1/aura\nDATABASE_URL2=other',
])('%j gets no warning', async (text) => {
  expect(await warningsFor(text)).toEqual([]);
});

test('the environment is checked too, apart from what other programs put there', async () => {
  const others = { port: '1', AURA_SERVICE_HOST: 'a', AURA_PORT: 'tcp://a:1' };
  const ours = { AURA_ADMIN_TOKEN: 'a#b', DATABASE_URL: 'postgres://db.example.com/aura', AURA_PROT: '1' };
  expect(await warningsFor('AURA_ADMIN_TOKEN=a#b', { ...others, ...ours })).toEqual([
    expect.stringContaining('AURA_PROT'),
  ]);
});

test.each(['running', 'mail'])('the examples in docs/operator/%s.md get no warning', async (page) => {
  const examples = readFileSync(`docs/operator/${page}.md`, 'utf8').match(/(?<=```ini\n).*?(?=```)/gs) ?? [];
  expect(examples).not.toEqual([]);
  for (const example of examples) expect(await warningsFor(example)).toEqual([]);
});
