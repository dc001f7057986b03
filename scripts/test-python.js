// Runs the tests of python/. Where Python lacks NumPy, it gets it in a virtual environment of its own.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';

const isWindows = process.platform === 'win32';
const FOLDER = 'node_modules/.cache/python';

const run = (python, ...args) => execFileSync(python, args, { stdio: 'inherit' });
const hasNumPy = (python) => spawnSync(python, ['-c', 'import numpy']).status === 0;

function pythonWithNumPy() {
  const system = process.env.PYTHON ?? (isWindows ? 'python' : 'python3');
  const own = join(process.cwd(), FOLDER, isWindows ? 'Scripts' : 'bin', 'python');
  const found = [system, own].find(hasNumPy);
  if (found) return found;
  run(system, '-m', 'venv', FOLDER);
  run(own, '-m', 'pip', 'install', 'numpy');
  return own;
}

run(pythonWithNumPy(), '-B', '-m', 'unittest', 'discover', '--start-directory', 'python');
