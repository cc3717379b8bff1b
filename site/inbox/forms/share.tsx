import { useState } from 'react';
import type { Form } from '../../server/features/forms/form-schemas';
import { CodeBlock } from '../../web/components/code-block';
import { Segmented } from '../../web/components/segmented';
import { frameSnippet, SNIPPETS, type Embed } from '../../web/embed-builder/snippets';
import { Drawer } from '../components/drawer';
import { useSession } from '../session';

const WAYS = {
  Tag: 'Paste it where the form should appear. It takes your page’s font.',
  Frame: 'For a page that allows a frame. Without the script, the frame keeps one height.',
  React: 'Add the script once, and use the component anywhere.',
  Vue: 'Add the script once, and use the tag anywhere.',
};
type Way = keyof typeof WAYS;

/** Every way to put a stored form in front of a visitor. */
export function Share({ form, ...drawer }: { form: Form; onClose: () => void; isInAddress?: boolean }) {
  const [way, setWay] = useState<Way>('Tag');
  const vendor = useSession().publicUrl;
  const embed: Embed = {
    tag: form.element,
    attributes: [['form-id', form.id]],
    vendor,
    stored: {},
    sending: {},
  };
  return (
    <Drawer title={`Share ${form.name}`} {...drawer}>
      <p>
        The form has a page of its own. Send the link in a mail or a chat, or paste it into a WordPress post.
      </p>
      <CodeBlock label="Link">{form.url}</CodeBlock>
      <div className="actions">
        <a className="button small" href={form.url} target="_blank" rel="noreferrer">
          Open the page
        </a>
      </div>
      <h3>Or put it on your site</h3>
      <div className="share-ways">
        <Segmented legend="Way" options={Object.keys(WAYS) as Way[]} value={way} onChange={setWay} />
        <p className="fine">{WAYS[way]}</p>
      </div>
      <CodeBlock label={way}>
        {way === 'Frame' ? frameSnippet(vendor, form) : SNIPPETS[way === 'Tag' ? 'HTML' : way](embed)}
      </CodeBlock>
      <p className="fine">When you change the form, its link and your pages follow within a minute.</p>
    </Drawer>
  );
}
