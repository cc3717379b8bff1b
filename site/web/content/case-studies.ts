import { brand } from '../../brand';
import type { TraceStep } from '../components/trace';
import type { NearMiss } from '../diagrams/stopped-short';

const { product, agent } = brand;

/** One way that an incident can go, and what becomes of the thing at stake. */
export interface Course {
  steps: TraceStep[];
  outcome: string;
}

interface CaseStudy {
  id: string;
  title: string;
  company: string;
  industry: string;
  challenge: string;
  solution: string;
  results: string[];
  nearMiss: NearMiss;
  before: Course;
  after: Course;
}

const stories: CaseStudy[] = [
  {
    id: 'financial-services',
    title: 'A stolen session, ended before the payment run',
    company: 'A regional bank',
    industry: 'Financial services',
    challenge:
      'Sign-in, mail and payment alerts went to three teams. An account takeover looked like a low-priority oddity to each of them.',
    solution: `${agent} was given all three feeds, and permission to end staff sessions unasked. Anything that touches the payment system still needs an officer.`,
    results: [
      'Takeovers arrive as one case with one owner',
      'Sessions are ended without waiting for a shift',
      'The regulator’s timeline is an export',
    ],
    nearMiss: { minutes: 3, spared: 'Payment run' },
    before: {
      steps: [
        {
          tone: 'evidence',
          label: '18:42 Sign-in',
          text: 'The identity team’s queue gets a low-priority alert.',
        },
        {
          tone: 'evidence',
          label: '18:44 Mail rule',
          text: 'The mail team’s queue gets another. Both teams have gone home.',
        },
        { tone: 'threat', label: '06:00 Payments', text: 'The run goes out with one changed payee.' },
      ],
      outcome: 'Paid to the thief',
    },
    after: {
      steps: [
        {
          tone: 'evidence',
          label: '18:42 Sign-in',
          text: 'A treasury clerk’s session appears in a second browser.',
        },
        { tone: 'threat', label: '18:44 Mail rule', text: 'Messages that mention “remittance” are hidden.' },
        {
          tone: 'decision',
          label: '18:44 Decision',
          text: 'The clerk’s laptop made neither request. The session is stolen.',
        },
        {
          tone: 'action',
          label: '18:45 Action',
          text: 'Sessions ended and the rule removed. An officer holds one changed payee.',
        },
      ],
      outcome: 'Goes out as it should',
    },
  },
  {
    id: 'healthcare',
    title: 'Ransomware stopped at reception, with the wards untouched',
    company: 'A group of hospitals',
    industry: 'Healthcare',
    challenge:
      'Automatic isolation was banned everywhere, because cutting off the wrong machine could interrupt care. At night nobody was there to do it by hand.',
    solution: `Machines were sorted into two groups. ${agent} may isolate an office computer at once. For a clinical device it may only advise the engineer on call.`,
    results: [
      'Office computers are contained at any hour',
      'No clinical device is touched without a person',
      'The privacy officer sees which records were in reach',
    ],
    nearMiss: { minutes: 1, spared: 'Wards' },
    before: {
      steps: [
        {
          tone: 'evidence',
          label: '03:07 Reception',
          text: 'An alert is raised. Isolation is banned, and nobody is on duty.',
        },
        {
          tone: 'threat',
          label: '03:40 Network',
          text: 'The script finds an administrator’s password, and spreads.',
        },
        { tone: 'threat', label: '07:00 Day shift', text: 'Nurses find the ward computers locked.' },
      ],
      outcome: 'Back on paper',
    },
    after: {
      steps: [
        {
          tone: 'threat',
          label: '03:07 Reception',
          text: 'A script deletes the restore points on a front-desk computer.',
        },
        {
          tone: 'evidence',
          label: '03:07 Network',
          text: 'The same computer tries the imaging archive’s file share.',
        },
        {
          tone: 'action',
          label: '03:08 Action',
          text: 'The computer is isolated. It is in the office group.',
        },
        {
          tone: 'decision',
          label: '03:10 Advice',
          text: 'The archive refused the connection. The engineer is told to leave it running.',
        },
      ],
      outcome: 'Care goes on',
    },
  },
  {
    id: 'manufacturing',
    title: 'A supplier’s login, caught at the edge of the plant',
    company: 'A maker of vehicle parts',
    industry: 'Manufacturing',
    challenge:
      'Suppliers maintain the line by remote access. The plant network takes no sensors and has no route to the internet, so nobody saw what they did there.',
    solution: `${product} was installed air-gapped, listening on a mirrored port. ${agent} learned which machines each supplier visits, and may close a remote session at the gateway.`,
    results: [
      'Each supplier’s visit is compared with their last',
      'Containment happens at the gateway, never on the line',
      'No plant data leaves the site',
    ],
    nearMiss: { minutes: 4, spared: 'Production line' },
    before: {
      steps: [
        {
          tone: 'evidence',
          label: 'Sunday 14:20 Gateway',
          text: 'The password is right, so nothing is raised.',
        },
        {
          tone: 'threat',
          label: '14:23 Plant network',
          text: 'No sensor sees the sweep, or the settings changed after it.',
        },
        { tone: 'threat', label: 'Monday 06:00 First shift', text: 'A robot faults, and nobody knows why.' },
      ],
      outcome: 'Stopped for a search',
    },
    after: {
      steps: [
        {
          tone: 'evidence',
          label: 'Sunday 14:20 Gateway',
          text: 'A robot supplier signs in, outside any service window.',
        },
        {
          tone: 'threat',
          label: '14:23 Plant network',
          text: 'The session sweeps controllers that this supplier has never served.',
        },
        { tone: 'decision', label: '14:23 Decision', text: 'Closing the session cannot affect production.' },
        {
          tone: 'action',
          label: '14:24 Action',
          text: 'Session closed and the login suspended.',
        },
      ],
      outcome: 'Keeps running',
    },
  },
];

export const caseStudies = {
  meta: {
    title: 'Case Studies',
    description: `Three illustrative stories of ${product} at work in financial services, healthcare and manufacturing.`,
  },
  opening: {
    title: 'Three bad days that stayed small',
    text: 'These stories are illustrative. They show how the platform is set up in each industry, and describe no actual customer.',
  },
  stories,
  courses: {
    before: 'Before',
    after: `With ${product}`,
    caption: 'The same attack, under the old set-up and the new. Illustrative.',
  },
  callToAction: {
    title: 'What was your bad day?',
    text: 'Describe it, and we will show where it would have stopped.',
  },
};
