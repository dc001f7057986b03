// Makes `dist/server`, a folder that runs with nothing but Node.js.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildServer, copyLibraries } from './server-build.js';

const [folder = 'dist/server'] = process.argv.slice(2);
const { name, version, license, type, engines } = JSON.parse(
  readFileSync('server/package.json', 'utf8'),
);

await buildServer(folder, { dataFolder: './data', command: 'node main.js' });
copyLibraries(folder);
cpSync('server/deploy', folder, { recursive: true });
cpSync('LICENSE', join(folder, 'LICENSE'));
writeFileSync(
  join(folder, 'package.json'),
  JSON.stringify({ name, version, license, type, engines }, null, 2),
);
console.log(`The server is in ${folder}. Start it there with: node main.js`);
