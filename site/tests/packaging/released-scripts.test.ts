// A page that still has release 0.2.0's script, in each way that its docs allow, against today's server.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useBrowser, usePartnerSite } from '../support/browser';
import { fillIn, leadsFrom, send, SUCCESS, toast } from '../support/forms';
import { startAura } from '../support/server';
import { RELEASES } from './released-answers';

const newPage = useBrowser();
const publish = usePartnerSite();
let aura;
beforeAll(async () => void (aura = await startAura()));
afterAll(() => aura.stop());

const released = (name) => gunzipSync(readFileSync(join(RELEASES, '0.2.0', `${name}.gz`)));
const copyOf = (name) =>
  `src="${publish(released(name), { path: `/${name}` })}" data-endpoint="${aura.url}/api/leads"`;

const SCRIPT_ATTRIBUTES = {
  'a pinned copy of the single file'() {
    const hash = createHash('sha384').update(released('aura.bundle.js')).digest('base64');
    return `${copyOf('aura.bundle.js')} integrity="sha384-${hash}"`;
  },
  'a copy of the loader': () => copyOf('aura.js'),
  async "the loader from the browser's cache"(page) {
    const address = `${aura.url}/widgets/aura.js`;
    await page.route(address, (route) =>
      route.fulfill({ body: released('aura.js'), contentType: 'text/javascript; charset=utf-8' }),
    );
    return `src="${address}"`;
  },
};

test.each(Object.keys(SCRIPT_ATTRIBUTES))('%s takes a lead', async (way) => {
  const page = await newPage();
  // As after any change to the widgets, whether or not this build has one.
  await page.route(/\/widgets\/(chunks|views)\//, (route) => route.fulfill({ status: 404 }));
  const script = `<script ${await SCRIPT_ATTRIBUTES[way](page)} async></script>`;
  await page.goto(publish(`${script}<aura-lead-form form-type="Kept"></aura-lead-form>`));
  const visitor = await fillIn(page);
  await send(page);
  await toast(page, SUCCESS);
  expect(await leadsFrom(aura, visitor)).toMatchObject([{ ...visitor, formType: 'Kept' }]);
});
