export interface Heading {
  id: string;
  title: string;
}

/** An element of a snippet, with the settings of the snippet's script tag among its attributes. */
export interface ExampleElement {
  tag: string;
  attributes: Record<string, string>;
}

export type Block =
  { type: 'text'; html: string } | { type: 'code'; label: string; html: string; example?: ExampleElement[] };

/** A page as the build makes it from Markdown. Its HTML has `PUBLIC_URL_PLACEHOLDER` for the site's address. */
export interface ManualPage {
  title: string;
  description: string;
  headings: Heading[];
  blocks: Block[];
}
