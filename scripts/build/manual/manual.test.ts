import { expect, test } from 'vitest';
import { PUBLIC_URL_PLACEHOLDER as SITE } from '../../../site/brand';
import { withAddresses } from './addresses';
import { linkTarget } from './read-page';

test.each([
  ['embedding.md#origins', '/docs#origins'],
  ['#add-fields', '/docs/forms#add-fields'],
  ['../elements.md#aura-hero', '/docs/elements/hero'],
  ['../elements.md#events', '/docs/elements#events'],
  ['../elements.md#events-1', '/docs/elements/lead-form#events'],
])('a link to %s leads to %s', (href, target) => {
  expect(linkTarget(href, 'partners/forms.md')).toBe(target);
});

test.each(['../operator/running.md', 'embedding.md#nothing'])('a link to %s fails the build', (href) => {
  expect(() => linkTarget(href, 'partners/forms.md')).toThrow(`docs/partners/forms.md links to ${href}`);
});

test("a static site's snippets send leads where its own forms do", () => {
  const script = (address, settings = '') => `<script src="${address}" ${settings}async></script>`;
  const plain = script('https://vendor.example/widgets/aura.js');
  const toServer = { endpoint: 'https://leads.example/api/leads' };
  expect(withAddresses(plain, toServer)).toBe(
    script(`${SITE}/widgets/aura.js`, 'data-endpoint="https://leads.example/api/leads" '),
  );
  expect(withAddresses(script('https://vendor.example/widgets/aura.js?partner=acme'), toServer)).toBe(
    script('https://leads.example/widgets/aura.js?partner=acme'),
  );
  expect(withAddresses(plain, { transport: 'excel', clientId: 'abc' })).toBe(
    script(`${SITE}/widgets/aura.js`, 'data-transport="excel" data-client-id="abc" '),
  );
});
