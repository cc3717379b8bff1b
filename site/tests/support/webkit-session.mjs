import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './free-port.mjs';

const START_WITHIN_MS = 20_000;

/** WebDriver's codes for the keys that are not characters. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Escape: '\uE00C',
  Space: ' ',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/**
 * Starts the system's WebKitGTK and returns its WebDriver session. A WebDriver library would add hundreds of files
 * to every install, for the few commands that the tests use.
 * @param {string} driverPath
 */
export async function startWebKit(driverPath) {
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], { stdio: 'ignore' });
  process.once('exit', () => driver.kill());

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  const deadline = Date.now() + START_WITHIN_MS;
  while (!(await request('GET', '/status').catch(() => false))) {
    if (Date.now() > deadline) throw new Error('WebKitWebDriver did not start.');
    await sleep(100);
  }
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  const command = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);

  return {
    command,
    /** @param {string[]} keys */
    async press(keys) {
      const actions = keys.flatMap((key) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      );
      await command('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => command('DELETE', '').finally(() => driver.kill()),
  };
}
