import type { Translate } from '../../translations/translate';
import type { CommonProps } from '../api/common-attributes';

export interface NoticePart {
  type?: 'link';
  text: string;
  /** A link's address. It is empty if the document has no address. */
  href?: string;
}

/** Splits the legal notice into its links and the texts between them. */
export function noticeParts({ privacyUrl, termsUrl }: CommonProps, t: Translate): NoticePart[] {
  return t('notice')
    .split(/(\{privacy\}|\{terms\})/)
    .map((text) => {
      if (text === '{privacy}') return { type: 'link', text: t('privacy'), href: privacyUrl };
      return text === '{terms}' ? { type: 'link', text: t('terms'), href: termsUrl } : { text };
    });
}

export const noticeText = (parts: NoticePart[]) => parts.map(({ text }) => text).join('');
