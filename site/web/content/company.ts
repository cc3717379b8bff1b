import { brand } from '../../brand';

const { product, agent, cities } = brand;

export const about = {
  meta: {
    title: `About ${product}`,
    description: `${product} builds an AI agent that defenders can check. Our vision, our mission and the five values behind the product.`,
  },
  opening: {
    title: 'We build an agent that defenders can check',
    text: `${product} is a security company in ${cities.join(' and ')}. We make one product: an XDR platform whose every action comes with its evidence.`,
  },
  purpose: [
    {
      title: 'Vision',
      text: 'Every organisation, whatever its size, has someone competent watching at three in the morning.',
    },
    {
      title: 'Mission',
      text: 'To give the repetitive work of defence to software, and keep the authority with people.',
    },
  ],
  values: {
    title: 'Five values, and what each rules out',
    text: 'A value is worth the things that we refuse for it. These hold for every customer, and no setting turns them off.',
    labels: { will: `${agent} will`, never: 'It will never' },
    items: [
      {
        title: 'Show the evidence',
        will: 'attach the log lines behind every verdict, including the ones that it closes as harmless.',
        never: 'act on a score that it cannot explain, however often that score is right.',
        proof: { title: 'Read a case', to: '/products#case' },
      },
      {
        title: 'Leave a way back',
        will: 'take the smallest step that works, and put the undo on its receipt.',
        never: 'wipe a machine, or do anything else that cannot be undone, without a person.',
        proof: { title: 'See how it chooses', to: '/aura-technology#intelligent-response' },
      },
      {
        title: 'Admit doubt',
        will: 'list what it could not check beside what it did.',
        never: 'judge what an employee meant. It reports what happened, and people decide.',
        proof: { title: 'Follow its questions', to: '/aura-technology#threat-investigation' },
      },
      {
        title: 'The data is theirs',
        will: 'run where the customer chooses, and let them take every record away.',
        never: 'send raw logs outside the customer’s boundary, to us or to anyone.',
        proof: { title: 'Compare deployments', to: '/solutions' },
      },
      {
        title: 'Respect the night',
        will: 'wake a person only for a decision that is theirs to make.',
        never: 'take silence for a yes, or widen its own authority because nobody answered.',
        proof: { title: 'See one night', to: '/solutions/smb' },
      },
    ],
  },
  facts: {
    title: 'The company, in brief',
    items: [
      { title: 'What we make', text: `${product} XDR and its agent, ${agent}. There is no second product.` },
      {
        title: 'Where we work',
        text: `In ${cities.join(' and ')}. Post reaches us at ${brand.officeAddress.join(', ')}.`,
      },
      {
        title: 'Who it is for',
        text: 'Enterprises, small businesses and public bodies, directly or through a partner.',
      },
    ],
  },
  callToAction: {
    title: 'Hold us to it',
    text: 'Check all five values in the product, or come and build it with us.',
  },
};

export const careers = {
  meta: {
    title: 'Careers',
    description: `Build an AI agent that security teams can trust. Send your resume to ${product}, in ${cities.join(' or ')}.`,
  },
  opening: {
    title: 'Write software that has to explain itself',
    text: `${agent} acts on other people’s systems while they sleep. Making that safe takes researchers, engineers and product people who like being proved wrong early.`,
  },
  roles: {
    title: 'The questions you would work on',
    text: `We hire for four kinds of work, in ${cities.join(' and ')}.`,
    items: [
      {
        title: 'AI and ML',
        text: 'How does an agent know that it has looked far enough, and say so when it has not?',
        log: 'unsure: no DNS logs',
      },
      {
        title: 'Security research',
        text: 'What can an intruder not avoid doing, and which log records it?',
        log: 'T1539: cookie store read',
      },
      {
        title: 'Full stack',
        text: 'How do ten thousand events become a page that a tired person can check?',
        log: 'case: 3 signals',
      },
      {
        title: 'Product',
        text: 'Which steps will a customer let software take, and what earns the next one?',
        log: 'advise > ask > act',
      },
    ],
  },
  culture: {
    title: 'How we work',
    items: [
      {
        title: 'Small teams, whole problems',
        text: 'The people who design a detection also build it, test it and read what it does in use.',
      },
      {
        title: 'Writing comes first',
        text: 'A proposal is a page that anyone may question. The best argument wins, whoever made it.',
      },
      {
        title: 'Mistakes become tests',
        text: 'When we miss something we record it, replay it, and look for the cause and not the culprit.',
      },
    ],
  },
  apply: {
    title: 'Send us your resume',
    text: 'If your position is not listed, choose Other.',
    items: [
      'No account, and no cover letter',
      'Your file stays in our own database',
      'We erase it whenever you ask',
    ],
  },
  callToAction: {
    title: 'Here to buy, not to apply?',
    text: 'The people who build it will show you what it does.',
  },
};

export const contact = {
  meta: {
    title: 'Contact',
    description: `Write to ${product} about a demo, a partnership or anything else. We reply within 24 hours.`,
  },
  opening: { title: 'Talk to us', text: 'A person reads every message, and we reply within 24 hours.' },
  next: {
    title: 'What happens next',
    text: 'One reply, from someone who can answer. No sequence of sales mail follows it: whether there is a call or a demo is up to you.',
  },
  elsewhere: {
    title: 'While you wait',
    items: [
      { title: 'Watch it work', text: `Follow ${agent} from one log line to an action.`, to: '/#simulation' },
      {
        title: 'Work a case',
        text: `Read the evidence, and set how much ${agent} may do.`,
        to: '/products#case',
      },
      {
        title: 'Read the data sheet',
        text: 'What it reads, what it may do and where it runs, on two pages.',
        to: brand.dataSheet.path,
      },
      {
        title: 'Partner with us',
        text: 'Run it under your name, resell it or connect to it.',
        to: '/partners',
      },
    ],
  },
  callToAction: {
    title: 'Nothing to ask yet?',
    text: 'Watch it work a case first. The questions will come.',
  },
};
