// Installs the dependencies unless they are up to date. It runs before they exist, so it uses none.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// The server is a package of its own, which only those who ask for it install.
for (const cwd of process.argv.includes('--server') ? ['.', 'server'] : ['.']) {
  if (changedAt(`${cwd}/node_modules/.package-lock.json`) < changedAt(`${cwd}/package-lock.json`)) {
    execSync('npm ci --include=dev --ignore-scripts', { cwd, stdio: 'inherit' });
  }
}
