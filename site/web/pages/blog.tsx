import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { Link, NavigationType, useNavigationType, useSearchParams } from 'react-router';
import { useOnceHydrated } from '../app/use-is-hydrated';
import { ArticleCard, ArticleCards } from '../articles/article-cards';
import { summaries } from '../articles/summaries';
import { useSearch } from '../articles/use-search';
import { CallToAction } from '../components/call-to-action';
import { ClosingDemo, OpeningDemo } from '../components/demo-dialogs';
import { Icon } from '../components/icon';
import { NewsletterBand } from '../components/newsletter-band';
import { PageIntro } from '../components/page-intro';
import { Section } from '../components/section';

export const meta = {
  title: 'Blog',
  description:
    'Articles on detection, investigation and response, each with a worked example, for the people who do the work.',
};

const MAX_QUERY_LENGTH = 200;
const PARTIAL =
  'The full texts could not be loaded, so only titles, summaries, tags and authors were searched.';

export default function Blog() {
  const [params, setParams] = useSearchParams();
  const inAddress = useOnceHydrated(params.get('q') ?? '', '').slice(0, MAX_QUERY_LENGTH);
  const isTyping = useNavigationType() === NavigationType.Replace;
  const input = useRef<HTMLInputElement>(null);
  const { isSearching, found, isPartial } = useSearch(inAddress);
  const featured = summaries.find((article) => article.featured) ?? summaries[0];
  const recent = summaries.filter((article) => article !== featured);

  function search(text: string) {
    setParams(text ? { q: text } : {}, { replace: true });
  }

  // Take up what was typed before the page's code arrived.
  const searchTyped = useEffectEvent(() => input.current?.value && search(input.current.value));
  useEffect(() => void (new URLSearchParams(location.search).has('q') || searchTyped()), []);

  // The address lags behind the typing, so it is copied into the box only when something else has changed it.
  const copied = useRef('');
  useLayoutEffect(() => {
    if (input.current && !isTyping && copied.current !== inAddress) input.current.value = inAddress;
    copied.current = inAddress;
  }, [inAddress, isTyping]);

  const count = `${found?.length || 'No'} ${found?.length === 1 ? 'article matches' : 'articles match'} “${inAddress.trim()}”`;
  return (
    <>
      <PageIntro
        title="Field notes"
        text="Detection, investigation and response, for the people who do them."
      >
        <form className="search" role="search" onSubmit={(event) => event.preventDefault()}>
          <Icon name="search" size={20} />
          <input
            ref={input}
            type="search"
            name="q"
            maxLength={MAX_QUERY_LENGTH}
            aria-label="Search articles"
            placeholder="Search articles"
            onChange={({ target }) => search(target.value)}
          />
        </form>
        <p className="visually-hidden" role="status">
          {isSearching && found ? `${found.length} found` : ''}
        </p>
      </PageIntro>
      {isSearching ? (
        <div aria-busy={!found}>
          <Section title={found ? count : 'Searching...'} text={isPartial ? PARTIAL : undefined} tone="panel">
            <ArticleCards articles={found ?? []} />
            {found?.length === 0 && (
              <p className="lede">
                Try fewer words, or <Link to="/blogs">see all articles</Link>.
              </p>
            )}
          </Section>
        </div>
      ) : (
        <>
          <div className="featured wrap">
            {featured && <ArticleCard article={featured} level={2} />}
            <div className="blog-invitation actions">
              <p>Would you rather see it than read about it?</p>
              <OpeningDemo page="Blog" outline />
            </div>
          </div>
          {recent.length > 0 && (
            <Section title="Recent articles" tone="panel">
              <ArticleCards articles={recent} />
            </Section>
          )}
        </>
      )}
      <NewsletterBand formType="Newsletter - Blog" />
      <CallToAction
        title="See it on a real case"
        text="Name an attack from these notes, and we will replay it for you."
        tone="console"
      >
        <ClosingDemo />
      </CallToAction>
    </>
  );
}
