import { brand } from '../../brand';

const { product, agent } = brand;

export const technologyPartners = {
  meta: {
    title: 'Technology Partners',
    description: `Connect your product to ${product}: send signals that become evidence, or offer actions that ${agent} can take and undo.`,
  },
  opening: {
    title: 'Make your product part of the case',
    text: `Send ${agent} what your product sees, and it becomes evidence. Offer what your product can do, and it becomes a response.`,
  },
  example: {
    title: 'A whole connector, in four calls',
    text: 'Say that you make a network access controller. This is all that passes between us in one incident.',
    note: 'Illustrative. Your sandbox comes with the exact schema.',
    exchanges: [
      {
        title: 'Declare what you can do',
        text: `${agent} chooses between steps by what each would disturb and how it is reversed. An action with no undo always waits for a person.`,
        caller: 'you',
        request: {
          line: 'PUT /actions/quarantine',
          body: { target: 'device', disturbs: 'one_user', undo: 'release', url: 'https://nac.example' },
        },
        reply: { line: '200 OK', body: { reversible: true, authority: 'advise' } },
      },
      {
        title: 'Send what you see',
        text: 'Use your own names for things. We work out whose device it was at the time, and tell you which case it joined.',
        caller: 'you',
        request: {
          line: 'POST /signals',
          body: { id: 'evt-5521', time: '02:14:07Z', type: 'gateway_spoofed', address: '192.0.2.114' },
        },
        reply: { line: '202 Accepted', body: { case: 4131, device: 'fin-lt-22', used_as: 'evidence' } },
      },
      {
        title: 'Take the action',
        text: 'The call names the case and who allowed the step, for your own audit log. Reply with the state that you found afterwards.',
        caller: 'us',
        request: {
          line: 'POST /quarantine',
          body: { id: 'act-310', case: 4131, device: 'fin-lt-22', allowed_by: 'policy:laptops' },
        },
        reply: { line: '200 OK', body: { state: 'quarantined', was: 'vlan-20', at: '02:14:41Z' } },
      },
      {
        title: 'Put it back',
        text: 'An analyst presses Undo on the receipt. We return what you told us, so your connector has nothing to remember.',
        caller: 'us',
        request: {
          line: 'POST /release',
          body: { id: 'act-311', undoes: 'act-310', device: 'fin-lt-22', restore: 'vlan-20' },
        },
        reply: { line: '200 OK', body: { state: 'connected', at: '08:52:10Z' } },
      },
    ],
    labels: {
      you: { request: 'You send', reply: `${product} replies` },
      us: { request: `${product} sends`, reply: 'You reply' },
    },
  } as const,
  failures: {
    title: 'We test the bad days with you',
    items: [
      {
        title: 'Your feed goes quiet',
        text: 'The silence is itself an event. Each case says what it could not see.',
      },
      {
        title: 'A call arrives twice',
        text: 'It has the same id. Do nothing more, and give the same reply.',
      },
      {
        title: 'You do not answer',
        text: 'The step is shown as unconfirmed, never as done, and a person is told.',
      },
    ],
  },
  path: {
    title: 'From first call to listing',
    text: 'Start with a demo, to see where in a case your product would appear.',
    items: [
      { title: 'Pick one attack', text: 'Choose a case that goes better with both products.' },
      { title: 'Build in a sandbox', text: 'You get a tenant, the schema and recorded incidents.' },
      { title: 'Test the failures', text: 'We cut the feed and repeat the calls, together.' },
      { title: 'Publish', text: 'Shared customers switch it on from their console.' },
    ],
  },
  wanted: {
    title: 'Where we want partners',
    columns: ['Kind of product', 'You send', 'You can', 'You undo by'],
    rows: [
      ['Identity', 'Sign-ins', 'Lock an account', 'Unlocking it'],
      ['Network', 'Flows and DNS', 'Block or move a device', 'Moving it back'],
      ['Backup', 'The last clean copy', 'Hold that copy', 'Lifting the hold'],
      ['Service desk', 'Who owns an asset', 'Ask for their approval', 'Closing the request'],
    ] satisfies [string, ...string[]][],
  },
};
