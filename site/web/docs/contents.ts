import { brand } from '../../brand.ts';

export interface Entry {
  path: string;
  /** Its name in the navigation. */
  label: string;
  /** Its text, under `docs/`. A page without one has a line in `routes.ts`. */
  source?: {
    file: string;
    /** Makes a page of the second-level heading with this id, and takes it out of the file's own page. */
    section?: string;
    /** For search engines and shared links. */
    description: string;
  };
}

const guide = (name: string, label: string, description: string): Entry => ({
  path: name === 'embedding' ? '/docs' : `/docs/${name}`,
  label,
  source: { file: `partners/${name}.md`, description },
});

const element = (name: string, label: string): Entry => ({
  path: `/docs/elements/${name}`,
  label,
  source: {
    file: 'elements.md',
    section: `aura-${name}`,
    description: `Try the aura-${name} element, and look up its attributes, events, slots and parts.`,
  },
});

/** The manual's pages in reading order, grouped by the reader's task. */
export const CONTENTS: Record<string, Entry[]> = {
  'Get started': [
    guide('embedding', 'Embed a form', `Put a ${brand.product} form on your page with two lines of HTML.`),
    guide('stored-forms', 'Links and frames', 'Store a form, then send its link, frame it or use WordPress.'),
    guide('forms', 'Your own fields', 'Add questions, ask for consent and keep the campaign.'),
    guide('languages', 'Languages', 'Show the widgets in another language, and correct any text.'),
  ],
  'Build and test': [
    guide('host-pages', 'Loading and scripts', 'Keep your page fast, and use an element from a script.'),
    guide('package', 'npm, React and Vue', 'Install the elements for React, Next.js, Vue or any bundler.'),
    guide('testing', 'Testing', 'Test your forms in web-test-runner, with no server.'),
  ],
  'Get your leads': [
    guide('inbox', 'The inbox', 'Answer, share and import leads, and see which forms work.'),
    guide('spam', 'Spam', 'Review held leads, clean up a flood and block a sender.'),
    guide('destinations', 'Webhooks', 'Send leads on to your own tools, and verify a webhook.'),
    guide('spreadsheets', 'Spreadsheets', 'Add each lead as a row in Google Sheets or Excel.'),
    guide('sales-tools', 'Chat and CRM', 'Send leads to Slack, Teams, HubSpot or Salesforce.'),
    guide('http-api', 'HTTP API', 'Post, list and export leads from your own program.'),
  ],
  Reference: [
    { path: '/docs/gallery', label: 'Gallery' },
    {
      path: '/docs/elements',
      label: 'All elements',
      source: {
        file: 'elements.md',
        description: 'The attributes, events and styles that all elements share.',
      },
    },
    element('lead-form', 'Lead form'),
    element('newsletter', 'Newsletter'),
    element('threat-sim', 'Threat simulation'),
    element('hero', 'Hero'),
    {
      path: '/docs/texts',
      label: 'Texts',
      source: {
        file: 'elements.md',
        section: 'texts',
        description: 'Every text that you can replace, by key.',
      },
    },
  ],
};

export const ENTRIES = Object.values(CONTENTS).flat();
