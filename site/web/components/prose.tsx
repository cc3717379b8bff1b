import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Rendered } from '../articles/article';

/** HTML that the build made from the project's own Markdown. */
export const Prose = ({ html }: { html: string }) => (
  <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
);

/** A column of long text, with its table of contents beside it, or above it on a narrow screen. */
export function ProseLayout({ headings, children }: Pick<Rendered, 'headings'> & { children: ReactNode }) {
  return (
    <div className="reading on-panel">
      <div className="wrap">
        {headings.length > 1 && (
          <nav aria-label="On this page">
            <p>On this page</p>
            <ol className="links">
              {headings.map(({ id, title }) => (
                <li key={id}>
                  <Link to={`#${id}`}>{title}</Link>
                </li>
              ))}
            </ol>
          </nav>
        )}
        <div className="reading-column">{children}</div>
      </div>
    </div>
  );
}
