import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Caddy with the shipped file, in front of a server. Its certificate is its own, and no system trusts it. */
export async function startCaddy(serverUrl) {
  const home = mkdtempSync(join(tmpdir(), 'snake-caddy-'));
  const site = `localhost:${await freePort()}`;
  const options = [
    'admin off',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
  ];
  writeFileSync(
    join(home, 'Caddyfile'),
    `{\n${options.join('\n')}\n}\nimport ${resolve('server/deploy/Caddyfile')}\n`,
  );
  const child = spawn('caddy', ['run', '--config', join(home, 'Caddyfile')], {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      SNAKE_SITE: site,
      SNAKE_PORT: new URL(serverUrl).port,
    },
  });
  const lines = [];
  await new Promise((resolve, reject) => {
    child.on('close', () => reject(new Error(lines.join('\n'))));
    createInterface(child.stderr).on(
      'line',
      (line) => lines.push(line) && line.includes('certificate obtained') && resolve(),
    );
  });
  async function stop() {
    if (child.kill('SIGKILL')) await once(child, 'close');
    rmSync(home, { recursive: true });
  }
  return { url: `https://${site}/`, stop };
}
