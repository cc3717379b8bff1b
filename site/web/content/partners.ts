import { brand } from '../../brand';

const { product, agent } = brand;

export const partners = {
  meta: {
    title: 'Partners',
    description: `Run ${product} as your own managed service, resell it, or connect your product to it.`,
  },
  opening: {
    title: 'Run it, sell it or build on it',
    text: `Many customers meet ${product} through someone they already trust. Be their security service, their supplier, or a product that it works with.`,
  },
  programmes: {
    title: 'Start from what you do today',
    text: 'The programmes differ in how much of the customer’s day is yours.',
    jobs: [
      'Finds the customer',
      'Sends the invoice',
      'Handles support',
      'Sets it up',
      'Runs the console',
      'Builds connectors',
    ],
    terms: ['Who owns the customer', 'What you earn from', 'What we give you'],
    items: [
      {
        title: 'You run security for other firms',
        text: 'Offer detection and response under your own name, to many customers from one console.',
        link: 'The MSSP programme',
        to: '/partners/mssp',
        owners: ['You', 'You', 'You', 'You', 'You', 'Us'],
        terms: [
          'You. They need never see our name.',
          'Your service, at a price that you set',
          'Tenants, and training for your analysts',
        ],
      },
      {
        title: 'You advise on what to buy',
        text: 'Bring the platform to your accounts, with our engineers at the proof of value.',
        link: 'The reseller programme',
        to: '/partners/reseller',
        owners: ['You', 'You', 'You', 'Us', 'Customer', 'Us'],
        terms: [
          'You. They see both names.',
          'The licence, and each renewal',
          'An engineer, and a demo tenant',
        ],
      },
      {
        title: 'You make a product',
        text: `Let ${agent} read your product’s signals, or act through its controls.`,
        link: 'The technology programme',
        to: '/partners/technology',
        owners: ['Us', 'Us', 'Us', 'Customer', 'Customer', 'You'],
        terms: [
          'We each keep our own contract.',
          'Your product, used in more cases',
          'A sandbox, a review and a listing',
        ],
      },
    ],
  },
  widgets: {
    title: 'Take leads on your own site',
    text: 'Every partner can use the forms and the simulation that you see here. One script tag adds them, and their leads go to you alone.',
    items: [
      {
        title: 'Embed builder',
        text: 'Choose a widget, give it your name and colour, and copy the snippet.',
        to: '/partners/embed',
      },
      {
        title: 'Documentation',
        text: 'Add a form to any page, test it, and send its leads to your own tools.',
        to: '/docs',
      },
    ],
  },
  callToAction: {
    title: 'Not sure which fits?',
    text: 'Tell us who your customers are and what you do for them today.',
  },
};
