import { expect, test } from 'vitest';
import { checkAnalytics } from './check-analytics';

const check = (values) => () => checkAnalytics({ scripts: [], origins: [], ...values });

test('takes what Tag Manager needs, a script of the site, and a stand-in on this machine', () => {
  const scripts = ['https://tags.example/gtm.js?id=GTM-1&l=x', '/tags.js', 'http://localhost:9000/gtm.js'];
  expect(check({ scripts, origins: ['https://*.tags.example', 'https://Tags.example:8443/'] })).not.toThrow();
});

test.each([
  'GTM-ABC123',
  '',
  '//tags.example/a.js',
  'http://tags.example/a.js',
  'https://*.tags.example/a.js',
  '<script src="https://tags.example/a.js"></script>',
])('refuses the script %j, and quotes it', (script) => {
  expect(check({ scripts: ['/a.js', script] })).toThrow(/^site\/brand\.ts: analytics\.scripts\[1\] must be/);
  expect(check({ scripts: [script] })).toThrow(JSON.stringify(script));
});

test.each([
  'tags.example',
  'https://*',
  'https://*.com',
  'https://tags.example/collect',
  'https://tags.example;',
  'https://a.example https://b.example',
  "'unsafe-inline'",
])('refuses the origin %j', (origin) => {
  expect(check({ origins: [origin] })).toThrow('analytics.origins[0] must be an https origin');
});

test('refuses another shape', () => {
  expect(check({ scripts: '/a.js' })).toThrow('analytics.scripts must be a list');
  expect(check({ script: [] })).toThrow('analytics must be { scripts');
});
