export const BROWSER = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

/** Sends a view, or another `step`, as a widget does. */
export const sendStep = ({ url }: { url: string }, step: object, headers = {}) =>
  fetch(`${url}/api/counts`, {
    method: 'POST',
    headers: { 'User-Agent': BROWSER, ...headers },
    body: JSON.stringify({ step: 'view', formType: 'Demo', ...step }),
  });
