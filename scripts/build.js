import { build } from 'vite';

for (const name of ['package', 'embed', 'site']) {
  await build({ configFile: `config/${name}.vite.js`, logLevel: 'warn' });
}
