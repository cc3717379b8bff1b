/**
 * A page's address as a lead records it. The query and the fragment may hold a token or an email address, so all
 * that stays of them is `p` and `page_id`, by which WordPress tells its pages apart.
 */
export function pageAddress(address: string) {
  const [, path = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(address) ?? [];
  const kept = query.split('&').filter((pair) => /^(p|page_id)=./.test(pair));
  return kept.length ? `${path}?${kept.join('&')}` : path;
}
