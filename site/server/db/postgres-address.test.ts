import pg from 'pg';
import { afterEach, expect, it, vi } from 'vitest';
import { connectionOptions } from './postgres-address';

afterEach(() => vi.unstubAllEnvs());

/** What pg makes of the options. Nothing connects. */
function tlsOf(url: string) {
  const { ssl } = new pg.Client(connectionOptions(url));
  return ssl ? (ssl.rejectUnauthorized === false ? 'unverified' : 'verified') : 'clear';
}

it.each([
  ['postgres://me:secret@db.example.com/aura', {}, 'verified'],
  ['postgres://10.0.0.5/aura?sslmode=', {}, 'verified'],
  ['postgres://localhost/aura?host=db.example.com', {}, 'verified'],
  ['postgres://127.0.0.1.example.com/aura', {}, 'verified'],
  ['postgres:///aura', { PGHOST: 'db.example.com' }, 'verified'],
  ['postgres://db.example.com/aura', { PGSSLMODE: 'allow' }, 'verified'],
  ['postgres://db.example.com/aura', { PGSSLMODE: 'disable' }, 'clear'],
  ['postgres://db.example.com/aura?sslmode=disable', {}, 'clear'],
  ['postgres://db.example.com/aura?sslmode=require&uselibpqcompat=true', {}, 'unverified'],
  ['postgres://localhost/aura', {}, 'clear'],
  ['postgres://[::1]/aura', {}, 'clear'],
  ['postgres://me@/aura?host=/run/postgresql', {}, 'clear'],
])('%s with %j is %s', (url, env, tls) => {
  for (const [name, value] of Object.entries({ PGHOST: '', PGSSLMODE: '', ...env })) vi.stubEnv(name, value);
  expect(tlsOf(url)).toBe(tls);
});
