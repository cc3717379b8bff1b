import { Link } from 'react-router';
import { useIsHydrated } from '../app/use-is-hydrated';
import { lastViewOf } from '../app/views';
import { Icon } from '../components/icon';
import { longDate, type Article } from './article';

export function Dateline({ category, date, updated, readMinutes }: Article) {
  const view = useIsHydrated() ? lastViewOf('/blogs') : undefined;
  return (
    <>
      <Link className="back-link" to={`/blogs${view?.search ?? ''}`} state={{ view }}>
        <Icon name="arrowRight" size={16} />
        Back to Blog
      </Link>
      <ul className="badges dateline">
        {category && <li className="category">{category}</li>}
        <li>
          <time dateTime={date}>{longDate(date)}</time>
        </li>
        <li>{`${readMinutes} min read`}</li>
        {updated && <li>{`Updated ${longDate(updated)}`}</li>}
      </ul>
    </>
  );
}

export function Byline({ author, authorRole }: Article) {
  if (!author) return null;
  return (
    <p className="byline">
      <strong>{author}</strong> {authorRole && <span>{authorRole}</span>}
    </p>
  );
}
