import { brand } from '../../brand';

const { product, agent: name } = brand;

export const agent = {
  meta: {
    title: `${name} Technology`,
    description: `How ${name}, the agent inside ${product}, detects an attack, investigates it, chooses a response and shows its evidence.`,
  },
  opening: {
    title: `${name} sees, decides and acts. Then it shows you why.`,
    text: 'An AI agent with read access to your telemetry, a short list of things it may do, and a duty to write everything down.',
  },
  badges: ['Real-time detection', 'Autonomous response', 'Explainable decisions'],
  banner: [
    {
      title: 'The problem',
      text: 'An intruder needs minutes to move from one machine to the next. An alert can wait hours for someone to open it.',
    },
    {
      title: 'The solution',
      text: 'Start the investigation the moment the alert fires, and let the investigator take the first safe step.',
    },
  ],
  pillars: {
    title: 'What makes it an agent',
    items: [
      {
        title: 'Agentic Response',
        text: 'It is given a goal and its limits, and works out the steps for the case in hand.',
      },
      {
        title: 'Cognitive Intelligence',
        text: 'It weighs the innocent explanation against the hostile one, and looks for what tells them apart.',
      },
      {
        title: 'Autonomous Operation',
        text: 'It works through the night and the holidays, and wakes a person only for a decision that is theirs.',
      },
    ],
  },
  features: [
    {
      id: 'real-time-detection',
      badge: 'Detect',
      title: 'Real-time detection',
      text: 'Each event is judged as it arrives.',
      tone: 'panel',
      bullets: [
        {
          title: 'Its own normal',
          text: 'A backup server and a clerk’s laptop are held to different habits.',
        },
        {
          title: 'Known techniques',
          text: 'Detections are mapped to MITRE ATT&CK, so you can see the gaps.',
        },
        { title: 'Source health', text: 'A feed that goes quiet is itself an event.' },
      ],
    },
    {
      id: 'threat-investigation',
      alias: 'automated-hunting',
      badge: 'Investigate',
      title: 'Threat investigation and automated hunting',
      text: 'It asks what an analyst would ask, of every alert.',
      tone: 'page',
      bullets: [
        { title: 'Scope', text: 'It follows hosts, accounts and senders until it finds no more.' },
        { title: 'Hindsight', text: 'A new indicator is searched for in all the logs that you keep.' },
        { title: 'Doubt', text: 'What it could not check is listed beside what it did.' },
      ],
    },
    {
      id: 'intelligent-response',
      badge: 'Respond',
      title: 'Intelligent response',
      text: 'Stopping an attack should cost less than the attack.',
      tone: 'panel',
      bullets: [
        { title: 'Proportion', text: 'It takes the smallest step that works, then checks that it did.' },
        {
          title: 'Permission',
          text: 'Your policy is enforced outside the model, which cannot talk its way past it.',
        },
        { title: 'Reversal', text: 'A step that cannot be undone always waits for a person.' },
      ],
    },
    {
      id: 'unified-security',
      badge: 'Unify',
      title: 'Unified security',
      text: 'One account of events, whichever tools saw them.',
      tone: 'page',
      bullets: [
        {
          title: 'One identity',
          text: 'Addresses, accounts and devices are resolved to who held them at the time.',
        },
        { title: 'One policy', text: 'A limit is set once, and holds in every connected tool.' },
        { title: 'One record', text: 'The agent’s actions and your team’s go in the same audit trail.' },
      ],
    },
  ] as const,
  callToAction: {
    title: `Give ${name} a case`,
    text: 'Ask for a demo, try it on your own telemetry, or talk to us about cover around the clock.',
  },
  dialogs: [
    {
      title: 'See it',
      text: 'We replay a recorded attack, and you stop it wherever you have a question.',
      label: 'Request a Demo',
      formType: `Demo Request - ${name}`,
    },
    {
      title: 'Try it',
      text: 'It reads your own telemetry and only advises, beside your analysts.',
      label: `Experience ${name}`,
      formType: `Experience Security - ${name}`,
    },
    {
      title: 'Rely on it',
      text: 'We agree what it may do at night, and whom it wakes for the rest.',
      label: 'Get 24/7 Security',
      formType: `24/7 Security - ${name}`,
    },
  ],
};
