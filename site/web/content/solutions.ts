import { brand } from '../../brand';

const { product, agent } = brand;

export const solutions = {
  meta: {
    title: 'Solutions',
    description: `How ${product} fits an enterprise, a small business or a public body: one agent, given as much authority as you choose.`,
  },
  opening: {
    title: 'One agent.\nAs much authority as you choose.',
    text: 'A bank, a dental practice and a ministry meet the same attacks. They differ in who is there to answer, and in what may be switched off.',
  },
  setUps: [
    {
      id: 'smb',
      title: 'Small business',
      text: 'Nobody’s whole job is security.',
      link: 'Explore SMB',
      answers: {
        runs: 'Hybrid. We host the agent, and raw logs stay with you.',
        reads: 'Mail, laptops and cloud accounts',
        authority: 'It acts, on any step that can be undone.',
        night: 'The laptop is isolated at once. Nobody is woken.',
        morning: 'A note in plain words, with what is left to do',
      },
    },
    {
      id: 'enterprise',
      title: 'Enterprise',
      text: 'Your SOC has more alerts than hours.',
      link: 'Explore Enterprise',
      answers: {
        runs: 'On-premises. It fetches its updates from us.',
        reads: 'The EDR, SIEM and directories that you already run',
        authority: 'It asks the asset’s owner first.',
        night: 'The step is prepared, and the analyst on shift approves it.',
        morning: 'A closed case, copied to your SIEM and ticket queue',
      },
    },
    {
      id: 'government',
      title: 'Government',
      text: 'The data may not leave the building.',
      link: 'Explore Government',
      answers: {
        runs: 'Air-gapped. Updates are carried in as signed files.',
        reads: 'The network, so that certified systems stay unchanged',
        authority: 'It advises, and changes nothing.',
        night: 'The duty officer is briefed, and gives the order.',
        morning: 'A draft incident report, ready to sign',
      },
    },
  ] as const,
  questions: [
    ['runs', 'Where it runs'],
    ['reads', 'What it reads first'],
    ['authority', 'How far it may go'],
    ['night', 'When ransomware starts at 02:14'],
    ['morning', 'What you have by morning'],
  ] as const,
  note: 'Three illustrative set-ups. Any deployment works with any level of authority.',
  mix: {
    title: 'You can mix all three levels',
    text: 'Every group of assets starts at Advise. Raise it once the verdicts have held up, and leave the machines that must never stop where they are.',
  },
  enterprise: {
    title: 'For the enterprise',
    text: 'You have the analysts and the tools. The hours go in carrying facts between them.',
    items: [
      {
        title: 'Alert volume',
        challenge: 'The queue grows faster than the team, so low severities are never read.',
        solution: `${agent} investigates all of them and passes on the few that hold up.`,
      },
      {
        title: 'Tool sprawl',
        challenge: 'Each region and acquisition brought its own console.',
        solution: 'They all feed one timeline, and stay in place.',
      },
      {
        title: 'Audit',
        challenge: 'The story of an incident is pieced together weeks later.',
        solution: 'It is written as it happens, with the evidence attached.',
      },
    ],
  },
  smb: {
    title: 'For small and medium business',
    text: 'Security is one of several jobs, and the person who holds it sleeps at night.',
    items: [
      {
        title: 'No night shift',
        challenge: 'An attack on Friday evening has until Monday.',
        solution: 'It is contained on Friday evening.',
      },
      {
        title: 'No specialist',
        challenge: 'Alerts are written for people who read them all day.',
        solution: 'You get what happened and what to do, in plain words.',
      },
      {
        title: 'A fixed budget',
        challenge: 'Separate products for mail, laptops and cloud add up.',
        solution: 'One platform watches all three.',
      },
    ],
  },
  callToAction: {
    title: 'Who answers at 02:14?',
    text: 'Tell us, and we will show the agent under the policy that fits.',
  },
};
