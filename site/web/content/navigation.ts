import { WHY_PATH } from '../app/routes';
import { brand } from '../../brand';

export interface NavLink {
  to: string;
  title: string;
  text?: string;
}

export interface NavGroup {
  title: string;
  links: NavLink[];
}

export const why: NavLink = { to: WHY_PATH, title: `Why ${brand.product}` };
export const blog: NavLink = { to: '/blogs', title: 'Blog' };

export const menus: NavGroup[] = [
  {
    title: 'Products',
    links: [
      { to: '/products', title: `${brand.product} XDR`, text: 'Endpoint, network and cloud in one platform' },
      {
        to: '/aura-technology',
        title: `${brand.agent} Technology`,
        text: 'How the agent sees, decides and acts',
      },
    ],
  },
  {
    title: 'Solutions',
    links: [
      { to: '/solutions/enterprise', title: 'Enterprise', text: 'Many sites, many tools, one queue' },
      {
        to: '/solutions/smb',
        title: 'Small and Medium Business',
        text: 'Cover at night without a night shift',
      },
      { to: '/solutions/government', title: 'Government', text: 'Air-gapped, on-premises or hybrid' },
      { to: '/solutions', title: 'All solutions' },
    ],
  },
  {
    title: 'Partners',
    links: [
      { to: '/partners/mssp', title: 'MSSP', text: 'Multi-tenant, under your own brand' },
      { to: '/partners/reseller', title: 'Reseller', text: 'Sell it with our engineers beside you' },
      { to: '/partners/technology', title: 'Technology', text: 'Send signals in, or take actions out' },
      { to: '/partners/embed', title: 'Embed builder' },
      { to: '/docs', title: 'Documentation' },
      { to: '/partners', title: 'All programmes' },
    ],
  },
];

export const company: NavGroup = {
  title: 'Company',
  links: [
    why,
    { to: '/about', title: 'About', text: 'What we are building, and why' },
    { to: '/case-studies', title: 'Case Studies', text: 'From the challenge to the results' },
    blog,
    { to: '/careers', title: 'Careers', text: 'How we work, and how to apply' },
    { to: '/contact', title: 'Contact', text: 'Write to us, or find our office' },
  ],
};

export const legal: NavLink[] = [
  { to: '/privacy-policy', title: 'Privacy Policy' },
  { to: '/terms-of-service', title: 'Terms of Service' },
];
