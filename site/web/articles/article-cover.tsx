import { Cover } from '../diagrams/cover';
import type { ArticleSummary } from './article';

/** An article's picture, or else its drawing. One that is `leading` is at the top of its page, and loads first. */
export function ArticleCover({
  article: { cover, slug },
  leading,
}: {
  article: ArticleSummary;
  leading?: boolean;
}) {
  if ('motif' in cover) return <Cover {...cover} seed={slug} />;
  const { card: _card, alt, ...picture } = cover;
  return (
    <img
      className="cover"
      alt={alt}
      loading={leading ? 'eager' : 'lazy'}
      fetchPriority={leading ? 'high' : undefined}
      sizes={`(min-width: 720px) ${leading ? 680 : 400}px, 100vw`}
      {...picture}
    />
  );
}
