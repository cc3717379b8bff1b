import { brand } from '../../brand';
import type { Paperwork } from './types';

const { product } = brand;

export const reseller = {
  meta: {
    title: 'Reseller Partners',
    description: `Resell ${product} XDR. You keep the account, and our engineers run the proof of value beside you.`,
  },
  opening: {
    title: 'Bring the account.\nWe bring the proof.',
    text: `${product} sells best on a customer’s own alerts. Find the team that is drowning in them, and we will do the technical work beside you.`,
  },
  fit: {
    title: 'Three things a good prospect says',
    ask: 'Ask:',
    items: [
      {
        quote: 'Our SIEM renewal is due.',
        text: 'They are already asking what they get for the money.',
        question: 'Which of last month’s alerts did someone read?',
      },
      {
        quote: 'We cannot hire analysts.',
        text: 'They need the work done more than they need another console.',
        question: 'Who answers an alert on a Saturday night?',
      },
      {
        quote: 'It cannot go to the cloud.',
        text: 'An agent that runs air-gapped answers the objection.',
        question: 'What would you automate if nothing left the building?',
      },
    ],
  },
  deal: {
    title: 'How a registered deal runs',
    text: 'You lead three stages and we lead two. The customer stays yours throughout, and you need no security engineer of your own.',
    sides: ['Your part', 'Our part'],
    doneWhen: 'Done when',
    stages: [
      {
        title: 'Register the deal',
        leader: 'you',
        leads: 'You name the account, what it runs today and what keeps it up at night.',
        helps:
          'We check that nobody else holds it, and give you one contact for prices, tenders and escalations.',
        done: 'the account is held for you',
      },
      {
        title: 'Demonstrate',
        leader: 'us',
        leads:
          'We replay a recorded attack in your demo tenant. With our training, you can give the next demo yourself.',
        helps: 'You bring the person who reads the alerts, and the one who pays for them.',
        done: 'they ask to see it on their own alerts',
      },
      {
        title: 'Agree the tests',
        leader: 'you',
        leads: 'You write down what would convince them, and who signs if it does.',
        helps: 'We say which sources we need, and which tests we would fail, before anyone starts.',
        done: 'one page of tests is agreed',
      },
      {
        title: 'Prove the value',
        leader: 'us',
        leads:
          'We connect their telemetry for a week. The agent only advises, so nothing of theirs is changed.',
        helps: 'You chair the review, where their analysts’ verdicts are laid beside the agent’s.',
        done: 'each test has a result',
      },
      {
        title: 'Close and renew',
        leader: 'you',
        leads: 'You quote, sign and invoice on your own paper, and the renewal comes back to you.',
        helps: 'We turn the trial into their live tenant, with all that it has learned.',
        done: 'they are live, and yours',
      },
    ],
  },
  rules: {
    title: 'We do not sell around you',
    items: [
      {
        title: 'If they call us directly',
        text: 'We answer the question, tell you, and send them back to you for a price.',
      },
      {
        title: 'If another partner asks',
        text: 'The first registration stands for as long as you are working the deal.',
      },
      {
        title: 'When the renewal is due',
        text: 'We tell you first, with a record of what was stopped that year.',
      },
    ],
  },
  callToAction: {
    title: 'Have an account in mind?',
    text: 'Tell us what they run today, and what keeps them up.',
    registration: {
      from: 'Deal registration',
      status: 'Held for you',
      title: 'A logistics firm with three depots',
      rows: [
        ['Runs today', 'A SIEM that renews in the autumn'],
        ['Keeps them up', 'Nobody reads the alerts at weekends'],
        ['Next step', 'A week on their own alerts, with our engineer'],
      ],
      caption: 'Three lines are enough to register a deal. Illustrative.',
    } satisfies Paperwork,
  },
};
