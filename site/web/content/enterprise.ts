import { brand } from '../../brand';

const { product, agent } = brand;

export const enterprise = {
  meta: {
    title: 'Enterprise',
    description: `${product} joins the telemetry of every region, subsidiary and cloud into one queue of investigated cases.`,
  },
  opening: {
    title: 'One queue for the whole estate',
    text: `Every region has its own tools, and attackers use the gaps between them. ${agent} reads them all, and works each incident as one.`,
  },
  challenges: {
    title: 'What size does to a security team',
    items: [
      {
        title: 'Signals are split',
        text: 'A campaign spread over three units stays under the threshold in each.',
      },
      {
        title: 'Handovers lose the thread',
        text: 'A case that crosses a shift or a time zone is started again.',
      },
      {
        title: 'Approval is slow',
        text: 'The analyst knows what to do, and spends an hour finding who may allow it.',
      },
    ],
  },
  capabilities: {
    title: 'Built for many owners',
    text: 'Head office sees every case, and each unit keeps charge of its own systems.',
    items: [
      {
        title: 'Policy by business unit',
        text: 'One policy sets the floor. Each unit decides what else may be done unasked.',
        log: 'factories: advise only',
      },
      {
        title: 'Data stays in its region',
        text: 'Collectors keep raw logs where they were made, and share only findings.',
        log: 'raw logs: stay in eu-west',
      },
      {
        title: 'Owners approve',
        text: 'A proposed step goes to the person responsible for that asset, with the evidence.',
        log: 'pay-db-01: ask treasury',
      },
      {
        title: 'Your systems of record',
        text: 'Cases flow to your SIEM and your ticket queue, and closing one closes both.',
        log: 'case 4127 = ticket 88210',
      },
    ],
  },
  faq: [
    {
      question: 'Do we have to replace our EDR?',
      answer:
        'No. It becomes a source of telemetry and a way to act. Our own sensor is for the machines that have none.',
    },
    {
      question: 'Can we roll out one unit at a time?',
      answer:
        'Yes. Each unit is a tenant with its own policy, so one can act while the next is still only being advised.',
    },
    {
      question: 'Who can see a sensitive case?',
      answer: 'Only the roles that you name for that kind of case. Each view is recorded in the audit trail.',
    },
    {
      question: 'What happens to our analysts?',
      answer:
        'They review cases, approve the larger steps and hunt. The copying between consoles is what goes.',
    },
  ],
  callToAction: {
    title: 'Plan it with an architect',
    text: 'Bring a list of your sources and regions. Leave with an order in which to connect them.',
  },
};
