import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { test as base, expect } from '@playwright/test';
import { describeAddresses } from '../src/cli/listen.ts';
import { startCommand } from './support/command.js';
import { samples } from './support/samples.js';

const test = base.extend({
  /** The port of the command's server, which must still serve the site after the test. */
  port: async ({ request }, use) => {
    const server = startCommand('--port', '0');
    try {
      const [line] = await once(server.stdout, 'data');
      const [url, port] = String(line).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
      await use(Number(port));
      expect(await (await request.get(url)).text()).toContain('<title>');
    } finally {
      server.kill();
    }
  },
});

/** By a bare socket, since an HTTP client would mend or refuse most of these requests. */
function send(port, requestLine, headers = []) {
  const socket = connect(port, '127.0.0.1');
  const lines = [`${requestLine} HTTP/1.1`, 'Host: 127.0.0.1', 'Connection: close', ...headers];
  socket.write(`${lines.join('\r\n')}\r\n\r\n`);
  return socket;
}

test('every request gets its answer, and none stops the server', async ({ port }) => {
  for (const [status, requestLine, ...headers] of [
    [200, 'GET /?seed=1'],
    [200, 'HEAD /icon-512.png'],
    [206, 'GET /icon-512.png', 'Range: bytes=5-10'],
    [206, 'GET /icon-512.png', 'Range: bytes=-5'],
    [416, 'GET /icon-512.png', 'Range: bytes=10-5'],
    [416, 'HEAD /icon-512.png', 'Range: bytes=10-5'],
    [416, 'GET /icon-512.png', 'Range: bytes=99999999999999999999-'],
    [200, 'GET /icon-512.png', 'Range: nonsense'],
    [412, 'GET /icon-512.png', 'If-Match: "other"'],
    [400, 'GET /%'],
    [400, 'GET /%E0%A4%A'],
    [400, 'GET /index.html%00'],
    [400, 'GET /index.html\0'],
    [400, 'GET http://['],
    [403, 'GET /../package/cli.js'],
    [403, 'GET /%2e%2e%2fpackage/cli.js'],
    [404, 'GET /missing'],
    [404, 'GET /assets/'],
    [404, 'GET /index.html/more'],
    [404, `GET /${'long'.repeat(1000)}`],
    [405, 'POST /'],
    [405, 'DELETE /index.html'],
    [405, 'OPTIONS *'],
  ]) {
    const answer = await text(send(port, requestLine, headers));
    expect.soft(answer.split(' ')[1], `${requestLine} ${headers}`).toBe(String(status));
    expect(answer).not.toContain(process.cwd());
  }
});

test('a client may hang up before or during the answer', async ({ port }) => {
  for (const event of ['connect', 'data']) {
    const socket = send(port, 'GET /icon-512.png');
    await once(socket, event);
    socket.resetAndDestroy();
    await once(socket, 'close');
  }
});

test('for every address, it prints those that a phone can open', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [
      { address: '192.0.2.7', family: 'IPv4', internal: false },
      { address: '2001:db8::7', family: 'IPv6', internal: false, scopeid: 0 },
      { address: 'fe80::7', family: 'IPv6', internal: false, scopeid: 2 },
    ],
  };
  const urlsFor = (address) =>
    describeAddresses({ address, port: 8420 }, interfaces).match(/http\S+/g);
  expect(urlsFor('127.0.0.1')).toEqual(['http://127.0.0.1:8420/']);
  expect(urlsFor('0.0.0.0')).toEqual(['http://127.0.0.1:8420/', 'http://192.0.2.7:8420/']);
  expect(urlsFor('::')).toEqual([
    'http://[::1]:8420/',
    'http://192.0.2.7:8420/',
    'http://[2001:db8::7]:8420/',
  ]);
});

test('a closed pipe ends any command quietly', async () => {
  const level = test.info().outputPath('level.json');
  writeFileSync(level, samples('json').find(({ code }) => code.includes('"map"')).code);
  for (const args of [
    ['verify', level, level, level],
    ['verify', '--json', level],
    ['bench', '--games', '1', '--jobs', '1', '--size', '4'],
    ['--help'],
    ['--port', '0'],
  ]) {
    const child = startCommand(...args);
    child.stdout.destroy();
    const [errors, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect(errors, args[0]).not.toContain('EPIPE');
    expect(code, args[0]).toBe(0);
  }
});
