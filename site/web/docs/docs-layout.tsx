import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { Icon } from '../components/icon';
import { CONTENTS, ENTRIES, type Entry } from './contents';
import './docs-layout.css';
import type { Heading } from './manual-page';
import { useCurrentHeading } from './use-current-heading';

interface DocsLayoutProps {
  /** The page's path in `contents.ts`. */
  path: string;
  title: string;
  lede?: string;
  /** Listed under "On this page". Without them, the content takes that column too. */
  headings?: Heading[];
  children: ReactNode;
}

const PageLinks = ({ path }: { path: string }) =>
  Object.entries(CONTENTS).map(([group, entries]) => (
    <div key={group}>
      <p>{group}</p>
      <ul className="docs-links" aria-label={group}>
        {entries.map((entry) => (
          <li key={entry.path}>
            <Link to={entry.path} aria-current={entry.path === path ? 'page' : undefined}>
              {entry.label}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  ));

const HeadingLinks = ({ headings, current }: { headings: Heading[]; current?: string }) => (
  <ul className="docs-links">
    {headings.map(({ id, title }) => (
      <li key={id}>
        <Link to={`#${id}`} aria-current={id === current ? 'location' : undefined}>
          {title}
        </Link>
      </li>
    ))}
  </ul>
);

/** A narrow screen's stand-in for a column. It opens without JavaScript, and the key closes it after a link is followed. */
const Menu = ({ name, children }: { name: string; children: ReactNode }) => (
  <details key={useLocation().key} className="docs-menu" name="docs-menu">
    <summary>
      {name}
      <Icon name="caretDown" size={16} />
    </summary>
    <nav aria-label={name}>{children}</nav>
  </details>
);

function Sidebar({ path }: { path: string }) {
  const column = useRef<HTMLElement>(null);
  // In a low window the list scrolls. `scrollIntoView` would move the page too.
  useLayoutEffect(() => {
    const link = column.current?.querySelector<HTMLElement>('[aria-current]');
    if (link && column.current && link.offsetTop + link.offsetHeight > column.current.clientHeight)
      column.current.scrollTop = link.offsetTop;
  }, [path]);
  return (
    <nav ref={column} className="docs-sidebar" aria-label="All pages">
      <PageLinks path={path} />
    </nav>
  );
}

const Outline = ({ headings }: { headings: Heading[] }) => (
  <nav className="docs-outline" aria-label="On this page">
    <p>On this page</p>
    <HeadingLinks headings={headings} current={useCurrentHeading(headings)} />
  </nav>
);

const Turn = ({ rel, entry }: { rel: 'prev' | 'next'; entry?: Entry }) =>
  entry && (
    <Link to={entry.path} rel={rel}>
      <span className="fine">{rel === 'prev' ? 'Previous' : 'Next'}</span> {entry.label}
    </Link>
  );

/** The frame of every page under `/docs`. */
export function DocsLayout({ path, title, lede, headings, children }: DocsLayoutProps) {
  const at = ENTRIES.findIndex((entry) => entry.path === path);
  return (
    <div className="docs">
      <div className="wrap">
        <Sidebar path={path} />
        <div className="docs-menus">
          <Menu name="All pages">
            <PageLinks path={path} />
          </Menu>
          {!!headings?.length && (
            <Menu name="On this page">
              <HeadingLinks headings={headings} />
            </Menu>
          )}
        </div>
        {!!headings?.length && <Outline headings={headings} />}
        <div className="docs-content">
          <h1>{title}</h1>
          {lede && <p className="lede">{lede}</p>}
          {children}
          <nav className="docs-turns" aria-label="Previous and next page">
            <Turn rel="prev" entry={ENTRIES[at - 1]} />
            <Turn rel="next" entry={ENTRIES[at + 1]} />
          </nav>
        </div>
      </div>
    </div>
  );
}
