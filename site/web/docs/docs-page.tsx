import pages from 'virtual:manual/pages';
import { PUBLIC_URL_PLACEHOLDER } from '../../brand';
import type { Page } from '../app/page';
import { publicOrigin } from '../app/public-origin';
import { CodeBlock } from '../components/code-block';
import { DocsLayout } from './docs-layout';
import './docs-page.css';
import { LiveExample } from './live-example';
import type { Block } from './manual-page';

function DocsBlock({ block }: { block: Block }) {
  const html = block.html.replaceAll(PUBLIC_URL_PLACEHOLDER, publicOrigin);
  if (block.type === 'text') return <div className="docs-text" dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <div className="docs-snippet">
      <CodeBlock label={block.label} html={html} />
      {block.example && <LiveExample elements={block.example} />}
    </div>
  );
}

/** The page of the manual at one of the paths in `virtual:manual/paths`. */
export async function docsPage(path: string): Promise<Page> {
  const importText = pages[path];
  if (!importText) throw new Error(`The manual has no page ${path}.`);
  const { title, description, headings, blocks } = (await importText()).default;
  return {
    meta: { title, description },
    default: () => (
      <DocsLayout {...{ path, title, headings }}>
        {blocks.map((block, at) => (
          <DocsBlock key={at} block={block} />
        ))}
      </DocsLayout>
    ),
  };
}
