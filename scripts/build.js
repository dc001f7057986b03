import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'vite';

for (const name of ['package', 'libraries', 'embed', 'site']) {
  await build({ configFile: `config/${name}.vite.js`, logLevel: 'warn' });
}
rmSync('dist/types', { recursive: true, force: true });
execSync('npx tsc -p config/types.tsconfig.json', { stdio: 'inherit' });
