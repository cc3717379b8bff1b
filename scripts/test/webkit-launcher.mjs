import { startWebKit } from '../../site/tests/support/webkit-session.mjs';

/** Drives the system's WebKitGTK for @web/test-runner, one page at a time. */
export class WebKitLauncher {
  name = 'WebKitGTK';
  /** Has the `sendKeys` command call the method of that name. */
  type = 'webdriver';
  concurrency = 1;
  #driverPath;
  #started;
  #active;

  constructor(driverPath) {
    this.#driverPath = driverPath;
  }

  /** The first use starts the browser. */
  #session() {
    return (this.#started ??= startWebKit(this.#driverPath));
  }

  async startSession(id, url) {
    this.#active = id;
    await (await this.#session()).command('POST', '/url', { url });
  }

  startDebugSession(id, url) {
    return this.startSession(id, url);
  }

  isActive(id) {
    return this.#active === id;
  }

  async getBrowserUrl() {
    return (await this.#session()).command('GET', '/url');
  }

  async sendKeys(_id, keys) {
    await (await this.#session()).press(keys);
  }

  async stopSession() {
    await this.startSession(undefined, 'about:blank');
    return {};
  }

  async stop() {
    await (await this.#started)?.close();
  }
}
