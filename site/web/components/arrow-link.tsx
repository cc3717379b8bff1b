import { Link } from 'react-router';
import { Icon } from './icon';

export function ArrowLink({ to, children }: { to: string; children: string }) {
  return (
    <Link className="arrow-link" to={to}>
      {children}
      <Icon name="arrowRight" size={16} />
    </Link>
  );
}
