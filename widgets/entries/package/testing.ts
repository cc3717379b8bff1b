// The package's `/testing`: helpers for a test that runs in a browser. It imports nothing, so it needs no bundler,
// and works with the elements of the script tag too.

type Widget = Element & { updateComplete: Promise<void> };
type Control = HTMLInputElement | HTMLSelectElement;
type Lead = Record<string, unknown>;
type FakeForm = { name?: string; element?: string; partner?: string | null; settings?: Lead };

const CUSTOM_PREFIX = 'custom.';
const OUTCOMES = ['aura-success', 'aura-error', 'aura-invalid'];

/** A multipart lead as the server would list it: its answers in `custom`, and its resume by name. */
function leadOfForm(body: FormData): Lead {
  const lead: Lead = {};
  for (const [name, value] of body) {
    if (name.startsWith(CUSTOM_PREFIX))
      lead.custom = { ...(lead.custom as object), [name.slice(CUSTOM_PREFIX.length)]: value };
    else lead[name] = typeof value === 'string' ? value : value.name;
  }
  return lead;
}

/** The lead in a request, or undefined if no widget sent the request. */
function leadIn({ method, body }: RequestInit = {}): Lead | undefined {
  try {
    const lead = body instanceof FormData ? leadOfForm(body) : (JSON.parse(body as string) as Lead);
    return method === 'POST' && lead.id && lead.kind && lead.formType ? lead : undefined;
  } catch {
    return undefined;
  }
}

/** A stored form as the server gives it to an element. */
function served({ name, element, partner, settings = {} }: FakeForm) {
  const defaults = Object.entries({ formType: name, ...settings, partner })
    .filter(([, value]) => value)
    .map(([prop, value]) => [prop, typeof value === 'string' ? value : JSON.stringify(value)]);
  const kind = element === 'aura-newsletter' ? 'newsletter' : (settings.kind ?? 'lead');
  return { version: 1, kind, defaults: Object.fromEntries(defaults) as object };
}

/**
 * Takes the widgets' leads and counts in the server's place, until `restore()`, and serves the stored `forms`, by id. Other
 * requests go out as usual.
 */
export function fakeServer({ forms = {} }: { forms?: Record<string, FakeForm> } = {}) {
  const realFetch = globalThis.fetch;
  const leads: Lead[] = [];
  const failures: number[] = [];

  globalThis.fetch = async (address, request) => {
    const form = forms[/\/widgets\/forms\/([^/]+)$/.exec(String(address))?.[1] ?? ''];
    if (form) return new Response(JSON.stringify(served(form)));
    // A test's views are no visitor's.
    if (/\/api\/counts(\?|$)/.test(String(address))) return new Response(null, { status: 204 });
    const lead = leadIn(request);
    if (!lead) return realFetch(address, request);
    const status = failures.shift();
    if (status === 0) throw new TypeError('Failed to fetch');
    if (status) return new Response(null, { status });
    const isRetry = leads.some(({ id }) => id === lead.id);
    if (!isRetry) leads.push(lead);
    return new Response(JSON.stringify({ id: lead.id }), { status: isRetry ? 200 : 201 });
  };

  return {
    leads,
    failNext(status = 500) {
      if (status !== 0 && !(status >= 200 && status <= 599))
        throw new RangeError(`failNext() takes an HTTP status, or 0 for no reply, and not ${status}.`);
      failures.push(status);
    },
    restore() {
      globalThis.fetch = realFetch;
    },
  };
}

/** Waits for an element's form, and opens its dialog as a visitor must. */
async function formOf(element: Element) {
  const tag = element?.localName;
  if (!tag?.startsWith('aura-'))
    throw new TypeError(`Expected a widget's element, and got ${tag ?? element}.`);
  if (!element.isConnected) throw new Error(`<${tag}> is not in a page, so it draws no form.`);
  if (!('updateComplete' in element)) await customElements.whenDefined(tag);
  await (element as Widget).updateComplete;
  if (element.shadowRoot?.querySelector('dialog:not([open])')) {
    element.setAttribute('open', '');
    await (element as Widget).updateComplete;
  }
  const form = element.shadowRoot?.querySelector('form');
  if (!form) throw new Error(`<${tag}> has no form.`);
  return form;
}

function enter(control: Control, value: unknown) {
  if ('options' in control) {
    const options = [...control.options];
    const option =
      options.find((each) => each.value === String(value)) ?? options.find(({ text }) => text === value);
    if (!option) throw new Error(`${control.name} has no option "${value}".`);
    option.selected = true;
  } else if (control.type === 'file') {
    const picked = new DataTransfer();
    if (value) picked.items.add(value as File);
    control.files = picked.files;
  } else if (control.type === 'checkbox') control.checked = /^(true|yes|on|1)$/i.test(String(value));
  else control.value = String(value);
  control.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Waits for the element, and enters the values by input name, in their order. */
export async function fill(element: Element, values: Record<string, unknown>) {
  const form = await formOf(element);
  for (const [name, value] of Object.entries(values)) {
    const controls = [...form.querySelectorAll<Control>('[name]:enabled')];
    const control = controls.find((each) => each.name === name);
    if (!control) {
      const names = controls.filter((each) => !each.hidden).map((each) => each.name);
      throw new Error(`<${element.localName}> has no input "${name}". It has ${names.join(', ')}.`);
    }
    enter(control, value);
    // An answer may show a further field.
    await (element as Widget).updateComplete;
  }
}

/** Presses the submit button, and resolves with the outcome's event once the element shows that outcome. */
export async function submit(element: Element): Promise<Event> {
  const form = await formOf(element);
  const listening = new AbortController();
  const { signal } = listening;
  const outcome = await new Promise<Event>((resolve, reject) => {
    for (const type of OUTCOMES) element.addEventListener(type, resolve, { signal });
    // The page's own listeners may come after this one.
    const watchVeto = (event: Event) =>
      queueMicrotask(() => event.defaultPrevented && reject(new Error('A listener cancelled aura-submit.')));
    element.addEventListener('aura-submit', watchVeto, { signal });
    form.querySelector<HTMLElement>('[type=submit]')?.click();
  }).finally(() => listening.abort());
  await (element as Widget).updateComplete;
  return outcome;
}
