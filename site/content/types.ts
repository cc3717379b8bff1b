export interface Item {
  title: string;
  text: string;
}

export interface LinkItem extends Item {
  to: string;
}

/** A section's heading and opening words, with its items. */
export interface Block<Of = Item> {
  title: string;
  text?: string;
  items: Of[];
}

export interface Figure {
  value: string;
  label: string;
}

export interface Faq {
  question: string;
  answer: string;
}
