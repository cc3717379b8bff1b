import sinon from 'sinon';
import { fakeServer as startFakeServer } from '../entries/package/testing';
import { find, findAll, settle, textOf, until } from './fixture';

export { fill, submit } from '../entries/package/testing';

export const LEAD = {
  firstName: 'Zoë',
  lastName: "O'Neil",
  email: 'zoe+demo@company.example',
  company: 'Acme & Sons',
  message: 'Two sites.\nOne SOC.',
};

export const valuesOf = (widget) =>
  Object.fromEntries(findAll(widget, '.field [name]').map(({ name, value }) => [name, value]));

/** Submits without waiting for the outcome. */
export async function pressSubmit(widget) {
  find(widget, 'button[type=submit]').click();
  await settle();
}

export const toastOf = (widget) => until(() => textOf(widget, '[data-sonner-toast] [data-content]'));

let server;

/** The package's fake, until the test ends. The tests in `site/tests/` use the real server. */
export function fakeServer(options?) {
  sinon.stub(console, 'error');
  return (server = startFakeServer(options));
}

afterEach(() => {
  server?.restore();
  server = undefined;
});

export const acknowledge = ({ id }) => Response.json({ id }, { status: 201 });

/**
 * For replies that `fakeServer` does not give, and for the requests that failed. Each reply answers one request, and
 * the last answers the rest.
 */
export function fakeReplies(...replies) {
  const received = [];
  sinon.stub(console, 'error');
  sinon.stub(window, 'fetch').callsFake(async (url, { body, signal }) => {
    const reply = replies[received.length] ?? replies.at(-1);
    received.push(JSON.parse(body));
    return reply(received.at(-1), signal);
  });
  return received;
}
