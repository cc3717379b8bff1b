import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { loopbackCertificate } from '../fakes/loopback';
import { POSTGRES_BIN, startPostgres } from '../support/postgres-cluster';
import { scratchFolder } from '../support/scratch-folder';
import { ADA, testServer } from '../support/test-server';

const certificate = await loopbackCertificate();

describe.skipIf(!POSTGRES_BIN)('a PostgreSQL server with TLS', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres(certificate)));
  afterAll(() => postgres?.stop());

  async function serve(query: string, trustedBy?: string, host = '127.0.0.1') {
    const authority = join(await scratchFolder({ 'authority.pem': certificate.cert }), 'authority.pem');
    if (trustedBy) vi.stubEnv(trustedBy, authority);
    onTestFinished(() => void vi.unstubAllEnvs());
    const url = (await postgres.newDatabase()).replace('127.0.0.1', host);
    return testServer({ DATABASE_URL: url + query.replace('FILE', authority), AURA_SECRET_KEY: 'key' });
  }

  test.each([
    ['?sslmode=verify-full&sslrootcert=system', 'SSL_CERT_FILE'],
    ['?sslrootcert=system&sslmode=require', 'NODE_EXTRA_CA_CERTS'],
    ['?sslmode=verify-full&sslrootcert=FILE', undefined],
    ['?sslmode=require&uselibpqcompat=true', undefined],
    ['', undefined],
  ])('stores a lead through "%s"', async (query, trustedBy) => {
    expect((await (await serve(query, trustedBy)).post(ADA)).status).toBe(201);
  });

  test.each(['', '&sslmode=no-verify', '&sslmode=require&uselibpqcompat=true'])(
    'is refused with sslrootcert=system%s if its authority is unknown',
    (more) => expect(serve(`?sslrootcert=system${more}`)).rejects.toThrow(/DATABASE_URL .*self.signed/),
  );

  test('is refused with sslmode=require if its certificate is self-signed, and the ways out are named', async () => {
    await expect(serve('?sslmode=require')).rejects.toThrow(/self.signed.*sslrootcert=.*uselibpqcompat=true/);
  });

  test('is refused with sslrootcert=system if its certificate is for another name', async () => {
    await expect(serve('?sslrootcert=system', 'SSL_CERT_FILE', 'localhost')).rejects.toThrow(
      /does not match/,
    );
  });
});
