import { Link } from 'react-router';
import { brand } from '../../brand';
import { company, legal, menus } from '../content/navigation';
import { IsoBadge } from './iso-badge';
import { LinkGroup } from './link-group';
import { Logo } from './logo';

const networks = brand.social.filter(({ url }) => url);

export function Footer() {
  return (
    <footer id="footer" className="site-footer">
      <div className="wrap">
        <div className="footer-brand">
          <Logo />
          <p>{brand.tagline}.</p>
          <p>{brand.cities.join(' and ')}</p>
          <IsoBadge />
        </div>
        <nav aria-label="Footer">
          {[...menus, company].map((group) => (
            <LinkGroup key={group.title} {...group} />
          ))}
        </nav>
        <div className="footer-legal">
          <p>{`© ${brand.copyrightYear} ${brand.product}. All rights reserved.`}</p>
          <ul className="links">
            {legal.map(({ to, title }) => (
              <li key={to}>
                <Link to={to}>{title}</Link>
              </li>
            ))}
          </ul>
          {networks.length > 0 && (
            <ul className="links">
              {networks.map(({ name, url }) => (
                <li key={name}>
                  <a href={url} rel="me noreferrer">
                    {name}
                  </a>
                </li>
              ))}
            </ul>
          )}
        </div>
      </div>
    </footer>
  );
}
