/** A booking page's address with the visitor's `name` and `email`, which Calendly and Cal.com fill in. */
export function bookingAddress(bookingUrl: string, visitor: { name: string; email: string }) {
  const [, page, query = '', fragment] = /^([^?#]*)\??([^#]*)(.*)/s.exec(bookingUrl.trim()) ?? [];
  const added = Object.entries(visitor).filter(([, value]) => value);
  const kept = query.split('&').filter((pair) => pair && !added.some(([key]) => pair.split('=')[0] === key));
  // `URLSearchParams` would write a space as `+`, which Calendly shows as it is.
  const pairs = added.map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return `${page}?${[...kept, ...pairs].join('&')}${fragment}`;
}

/** The visitor's name and address, from a form's values in the order in which it shows them. */
export const visitorIn = (values: object) => ({
  name: Object.entries(values)
    .filter(([key]) => ['firstName', 'lastName', 'name'].includes(key))
    .map(([, value]) => String(value).trim())
    .join(' ')
    .trim(),
  email: (values as { email?: string }).email ?? '',
});
