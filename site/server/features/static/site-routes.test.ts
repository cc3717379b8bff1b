import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { PUBLIC_URL_PLACEHOLDER } from '../../../brand';
import { testServer } from '../../../tests/support/test-server';

const SCRIPT = 'console.log("hello");\n'.repeat(100);
const DIST = {
  'site/index.html': 'Home',
  'site/a/b/index.html': `See ${PUBLIC_URL_PLACEHOLDER}/a and ${PUBLIC_URL_PLACEHOLDER}/b`,
  'site/auth/callback/index.html': 'Completing',
  'site/404.html': 'Oops',
  'site/sitemap.xml': PUBLIC_URL_PLACEHOLDER,
  'site/redirects.json': '{"/old":"/a/b#part"}',
  'site/assets/app-1234.js': SCRIPT,
  'site/assets/font-1234.woff2': 'font',
  'site/.hidden': 'private',
  'widgets/aura.js': SCRIPT,
  'widgets/chunks/form-1234.js': SCRIPT,
  'server/cli.js': 'private',
};

describe('pages', () => {
  it('name the public address, which is the served one by default', async () => {
    const named = await testServer({ AURA_PUBLIC_URL: 'https://v.example/' }, DIST);
    const page = await named.raw('/a/b');
    expect(String(page.body)).toBe('See https://v.example/a and https://v.example/b');
    expect(page.headers).toHaveProperty('strict-transport-security');

    const unnamed = await testServer({}, DIST);
    expect(String((await unnamed.raw('/sitemap.xml')).body)).toBe(unnamed.url);
  });

  it.each([
    ['/a/b/?utm_source=x', '/a/b?utm_source=x'],
    ['/a/b/index.html', '/a/b'],
    ['/index.html', '/'],
    ['/old/?utm_source=x', '/a/b?utm_source=x#part'],
  ])('move from %s to %s', async (path, location) => {
    const server = await testServer({}, DIST);
    expect(await server.raw(path)).toMatchObject({ status: 301, headers: { location } });
  });

  it('are not found outside the site', async () => {
    const server = await testServer({}, DIST);
    const missing = [
      '/nope',
      '/a',
      '/404.html',
      '/redirects.json',
      '/assets/gone.js',
      '/widgets/gone.js',
      '/%',
      '/%00',
    ];
    const outside = [
      '/.hidden',
      '/../server/cli.js',
      '/widgets/..%2fserver/cli.js',
      '/..%5cserver%5ccli.js',
      '//a/b/',
    ];
    for (const path of [...missing, ...outside, `/${'x'.repeat(300)}`, '/index.html/x']) {
      const { status, body, headers } = await server.raw(path);
      expect([path, status, String(body), headers['cache-control']]).toEqual([path, 404, 'Oops', 'no-store']);
    }
  });

  it('carry the security headers, with no opener policy where sign-in returns', async () => {
    const server = await testServer({}, DIST);
    const { headers } = await server.raw('/');
    expect(headers).toMatchObject({
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': expect.stringMatching(/^default-src 'self';(?!.*unsafe)/),
      'referrer-policy': 'strict-origin-when-cross-origin',
      'cross-origin-opener-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
    });
    const callback = await server.raw('/auth/callback?code=1');
    expect(callback.status).toBe(200);
    expect(callback.headers).not.toHaveProperty('cross-origin-opener-policy');
  });

  it('are revalidated, and follow a new build', async () => {
    const server = await testServer({}, DIST);
    const headers = { 'If-None-Match': (await server.raw('/')).headers.etag };
    expect((await server.raw('/', { headers })).status).toBe(304);
    await writeFile(join(server.distDir, 'site/index.html'), 'New home');
    expect(String((await server.raw('/', { headers })).body)).toBe('New home');
  });

  it('answer HEAD, and no POST', async () => {
    const server = await testServer({}, DIST);
    expect(await server.raw('/', { method: 'HEAD' })).toMatchObject({
      status: 200,
      headers: { 'content-length': '4' },
    });
    expect((await server.raw('/', { method: 'POST' })).status).toBe(405);
  });
});

describe('a campaign in the address', () => {
  const UNTOUCHED = `<link rel="canonical" href="/a/b"><a href="#main"><a href="//other.example/"><a href="/rss.xml">
    <a href="https://other.example/"><a href="mailto:a@b.example"><a href="/inbox#look"><a data-href="/a">
    <a href="/a?utm_source=own&amp;b=1"><form action="https://other.example/exec">&lt;a href="/a"&gt;`;
  const pageWith = (query = '') =>
    `<a href="/${query}"><a class="x" href="/a/b${query}#part"><a href="/blogs${query ? `${query}&amp;` : '?'}q=1&amp;r=2">
     <form method="post" action="/api/leads${query}">${UNTOUCHED}`;
  const serve = () => testServer({}, { ...DIST, 'site/index.html': pageWith(), 'site/404.html': pageWith() });

  it.each([
    ['?utm_source=news&token=secret&gclid=1', '?utm_source=news&amp;gclid=1'],
    ['?utm_term=%22%3E%3Cb%3E%27%24%26+%C3%A9', '?utm_term=%22%3E%3Cb%3E%27%24%26+%C3%A9'],
    ['?utm_source=a&utm_source=b&utm_term=', '?utm_source=a'],
    [`?fbclid=${'x'.repeat(2000)}&utm_source=a`, '?utm_source=a'],
    ['?other=1', ''],
  ])('goes into the links to pages and into the forms (%#)', async (search, carried) => {
    const server = await serve();
    for (const path of ['/', '/nope'])
      expect(String((await server.raw(path + search)).body)).toBe(pageWith(carried));
  });

  it("is in no other visitor's page, and in no shared cache", async () => {
    const server = await serve();
    const plain = await server.raw('/');
    const headers = { 'If-None-Match': plain.headers.etag, 'Accept-Encoding': 'br' };
    const own = await server.raw('/?utm_source=a', { headers });
    expect([own.status, own.headers['cache-control']]).toEqual([200, 'private, no-cache']);
    expect(String(brotliDecompressSync(own.body))).toBe(pageWith('?utm_source=a'));
    expect(String((await server.raw('/')).body)).toBe(pageWith());
  });
});

describe('files', () => {
  it.each([
    ['/', 'no-cache', undefined],
    ['/assets/app-1234.js', 'public, max-age=31536000, immutable', undefined],
    ['/widgets/chunks/form-1234.js', 'public, max-age=31536000, immutable', '*'],
    ['/widgets/aura.js', 'public, max-age=300', '*'],
  ])('%s is cached as "%s"', async (path, cacheControl, readers) => {
    const server = await testServer({}, DIST);
    const { headers } = await server.raw(path);
    expect(headers['cache-control']).toBe(cacheControl);
    expect(headers['access-control-allow-origin']).toBe(readers);
    expect(headers['cross-origin-resource-policy']).toBe(readers && 'cross-origin');
  });

  it.each([
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['br;q=0, gzip', 'gzip', gunzipSync],
    ['identity', undefined, Buffer.from],
  ])('are encoded for "%s"', async (accepted, encoding, decode) => {
    const server = await testServer({}, DIST);
    const request = { headers: { 'Accept-Encoding': accepted } };
    const { headers, body } = await server.raw('/widgets/aura.js', request);
    expect([headers['content-encoding'], headers.vary]).toEqual([encoding, 'Accept-Encoding']);
    expect(String(decode(body))).toContain(SCRIPT);
    expect((await server.raw('/assets/font-1234.woff2', request)).headers).not.toHaveProperty(
      'content-encoding',
    );
  });
});
