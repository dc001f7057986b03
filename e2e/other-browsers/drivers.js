// Playwright cannot drive Debian's Firefox or WebKit. Each driver here gives the few calls that the flows need.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { onPath } from '../../scripts/browser.js';
import { freePort } from '../support/caddy.js';

function program(packages, ...names) {
  const path = onPath(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${packages}`);
  return path;
}

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    acceptInsecureCerts: true,
    defaultViewport: { width: 1280, height: 800 },
    executablePath: program('firefox-esr', 'firefox', 'firefox-esr'),
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    run: (code, ...args) => page.evaluate(code, ...args),
    press: (key) => page.keyboard.press(key === 'Space' ? ' ' : key),
    click: (x, y) => page.mouse.click(x, y),
    picture: () => page.screenshot(),
    close: () => browser.close(),
  };
}

const webDriverKeys = {
  Space: ' ',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

export async function webkit() {
  const [xvfb, driver] = ['xvfb-run', 'WebKitWebDriver'].map((name) =>
    program('webkit2gtk-driver xvfb', name),
  );
  const port = await freePort();
  const server = spawn(xvfb, ['-a', '-s', '-screen 0 1280x900x24', driver, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-server.pid);
  async function ask(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 100 && !(await ask('status').catch(() => false)); tries++)
    await sleep(100);
  const { sessionId, capabilities } = await ask('session', {
    capabilities: { alwaysMatch: { acceptInsecureCerts: true } },
  }).catch((error) => {
    stop();
    throw error;
  });
  const tell = (path, body) => ask(`session/${sessionId}/${path}`, body);
  const act = (type, actions) => tell('actions', { actions: [{ type, id: type, actions }] });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => tell('url', { url }),
    run: (code, ...args) =>
      tell('execute/sync', { script: `return (${code})(...arguments)`, args }),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: webDriverKeys[key] ?? key })),
      ),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
      ]),
    picture: async () => Buffer.from(await tell('screenshot'), 'base64'),
    close: () => ask(`session/${sessionId}`, undefined, 'DELETE').finally(stop),
  };
}
