// Just enough WebDriver for the system's Firefox and WebKit, which Playwright cannot drive.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const ENTER = "\ue007";
const PATIENCE_MS = 60_000;

export const BROWSERS = {
  Firefox: {
    command: (port, socketPort) => ["geckodriver", `--port=${port}`, `--websocket-port=${socketPort}`],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: (port) => [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1400x1100x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    capabilities: {},
  },
};

export async function launch({ command, capabilities }) {
  const port = await freePort();
  const [program, ...parameters] = command(port, await freePort());
  // In a process group of its own, so that the browser and its display end with it.
  const driver = spawn(program, parameters, { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);
  process.once("exit", stop).once("SIGINT", () => process.exit(130));
  driver.unref();

  const address = `http://127.0.0.1:${port}`;
  await until(`${program} to start`, () => fetch(`${address}/status`).catch(() => false));
  const session = await request("POST", `${address}/session`, { capabilities: { alwaysMatch: capabilities } });
  return new Browser(`${address}/session/${session.sessionId}`, session.capabilities.browserVersion);
}

class Browser {
  constructor(address, version) {
    this.version = version;
    this.send = (method, path, body) => request(method, address + path, body);
  }

  /** Loads the page afresh, even if only the route differs. */
  async open(url) {
    await this.send("POST", "/url", { url: "about:blank" });
    await this.send("POST", "/url", { url });
    await this.find(".screen:not(.awaited) h1");
  }

  run(script, ...parameters) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args: parameters });
  }

  /** Waits for an element. */
  find(selector) {
    return until(selector, () => this.run((selector) => document.querySelector(selector), selector));
  }

  has(selector) {
    return this.run((selector) => document.querySelector(selector) !== null, selector);
  }

  async text(selector) {
    return this.run((element) => element.textContent, await this.find(selector));
  }

  async data(selector, name) {
    return this.run((element, name) => element.dataset[name], await this.find(selector), name);
  }

  async click(selector) {
    await this.send("POST", `/element/${Object.values(await this.find(selector))}/click`, {});
  }

  async type(selector, text) {
    await this.send("POST", `/element/${Object.values(await this.find(selector))}/value`, { text });
  }

  /** `whileHeld` runs before the button is let go. */
  async drag(from, to, whileHeld) {
    const mouse = (...actions) =>
      this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    const move = (origin, x = 0) => ({ type: "pointerMove", origin, x, y: 0 });
    const [start, end] = [await this.find(from), await this.find(to)];
    await mouse(move(start), { type: "pointerDown", button: 0 }, move(start, 15), move(end));
    await whileHeld();
    await mouse({ type: "pointerUp", button: 0 });
  }

  /** Sizes the page, not the window around it. */
  async resize(width, height) {
    const inner = () => this.run(() => [innerWidth, innerHeight]);
    const [outer, [innerWidth, innerHeight]] = [await this.send("GET", "/window/rect"), await inner()];
    const size = { width: width + outer.width - innerWidth, height: height + outer.height - innerHeight };
    await this.send("POST", "/window/rect", size);
    await until(`a page of ${width}x${height}`, async () => String(await inner()) === String([width, height]));
  }

  async screenshot() {
    return Buffer.from(await this.send("GET", "/screenshot"), "base64");
  }

  quit() {
    return this.send("DELETE", "");
  }
}

export async function until(what, test) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const result = await test();
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${what}`);
}

async function request(method, url, body) {
  const [headers, signal] = [{ "content-type": "application/json" }, AbortSignal.timeout(2 * PATIENCE_MS)];
  const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
