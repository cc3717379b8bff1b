import { Link, NavLink } from 'react-router';
import { blog, company, menus, why, type NavLink as Item } from '../content/navigation';
import { DemoDialog } from './demo-dialogs';
import { LinkGroup } from './link-group';
import { Logo } from './logo';
import { NavMenu } from './nav-menu';
import { SidePanel } from './side-panel';

/** The company's links, less those that stand on their own in the same navigation. */
const companyWithout = (...shown: Item[]) => ({
  ...company,
  links: company.links.filter((link) => !shown.includes(link)),
});

export function Header() {
  return (
    <header className="site-header">
      <div className="wrap">
        <Link to="/">
          <Logo />
        </Link>
        <nav className="top-nav" aria-label="Main">
          <ul className="links">
            <li>
              <NavLink to={why.to}>{why.title}</NavLink>
            </li>
            {menus.map((menu) => (
              <NavMenu key={menu.title} {...menu} />
            ))}
            <NavMenu {...companyWithout(why, blog)} />
            <li>
              <NavLink to={blog.to}>{blog.title}</NavLink>
            </li>
          </ul>
        </nav>
        <DemoDialog
          label="Get Started"
          description="Tell us what you run. We reply within 24 hours."
          formType="Contact Form"
        />
        <div className="phone-nav">
          <SidePanel id="menu" label="Menu">
            <nav aria-label="Site">
              <Link to={why.to}>{why.title}</Link>
              {[...menus, companyWithout(why)].map((group) => (
                <LinkGroup key={group.title} {...group} />
              ))}
            </nav>
          </SidePanel>
        </div>
      </div>
    </header>
  );
}
