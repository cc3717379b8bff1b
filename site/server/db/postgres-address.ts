import { existsSync, readFileSync } from 'node:fs';
import { createSecureContext, rootCertificates, type SecureContextOptions } from 'node:tls';
import type { ClientConfig } from 'pg';
import { parse, parseIntoClientConfig } from 'pg-connection-string';

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|::1|\/.*|)$/i;
const SYSTEM_ROOTS = /(?<=[?&]sslrootcert=)system(?=&|$)/;

/** Where Debian, Red Hat, SUSE, and Alpine or macOS keep the authorities that they trust. */
const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
];

/** Node 20 has no call for the system's authorities. Its own are added, because Windows has no such file. */
function trustedAuthorities(): string[] {
  const { SSL_CERT_FILE, NODE_EXTRA_CA_CERTS = '' } = process.env;
  const files = [...(SSL_CERT_FILE ? [SSL_CERT_FILE] : SYSTEM_BUNDLES), NODE_EXTRA_CA_CERTS];
  return [...rootCertificates, ...files.filter(existsSync).map((file) => readFileSync(file, 'utf8'))];
}

/** With no `sslmode`, pg connects in the clear. `PGSSLMODE` can still ask for that, or for no verifying. */
function withDefaultTls(url: string): ClientConfig {
  const { PGHOST = '', PGSSLMODE = '' } = process.env;
  const { host, ssl } = parse(url);
  const isDecided = ssl !== undefined || ['disable', 'no-verify'].includes(PGSSLMODE);
  return { connectionString: url, ...(!isDecided && !THIS_MACHINE.test(host || PGHOST) && { ssl: true }) };
}

/** Names the ways out of a connection that failed over TLS. It is empty for other errors. */
export function tlsAdvice({ message }: Error): string {
  const inTheClear = 'sslmode=disable connects without encryption, which suits only a private network.';
  if (/certificate/i.test(message))
    return `. Add sslrootcert=/path/to/authority.pem to trust its certificate, or sslmode=require&uselibpqcompat=true to encrypt without verifying. ${inTheClear}`;
  return /SSL|TLS/.test(message) ? `. Turn on TLS in the database. Or else ${inTheClear}` : '';
}

/**
 * Turns `DATABASE_URL` into pg's options. pg reads `sslrootcert=system` as a file name, so we handle it as psql
 * does: the certificate and the host name are always verified. If a file of that name exists, it is still used.
 */
export function connectionOptions(url: string): ClientConfig {
  if (!SYSTEM_ROOTS.test(url) || existsSync('system')) return withDefaultTls(url);
  const options = parseIntoClientConfig(`${url.replace(SYSTEM_ROOTS, '')}&sslmode=verify-full`);
  // Built once, because parsing every authority again would slow down each new connection.
  const secureContext = createSecureContext({
    ...(options.ssl as SecureContextOptions),
    ca: trustedAuthorities(),
  });
  return { ...options, ssl: { secureContext } };
}
