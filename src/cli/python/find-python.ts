import { spawnSync } from 'node:child_process';

/** Prints the interpreter's own path, so that no launcher or shim stands between us and a bot. */
const PROBE = `import json, sys; assert sys.version_info >= (3, 8); print(json.dumps(sys.executable))`;

/** On Windows a virtual environment has only `python`, and `python3` may be a link to the Store. */
const COMMANDS = process.platform === 'win32' ? ['python', 'py', 'python3'] : ['python3', 'python'];

/** The interpreter that `PYTHON` names, or else the first on the `PATH`. */
export function findPython(): string {
  const { PYTHON } = process.env;
  const commands = PYTHON ? [PYTHON] : COMMANDS;
  for (const command of commands) {
    const { status, stdout } = spawnSync(command, ['-I', '-c', PROBE], { encoding: 'utf8' });
    const path = status === 0 && /^".+"/m.exec(stdout)?.[0];
    if (path) return JSON.parse(path);
  }
  throw new Error(
    `a .py bot needs Python 3.8 or later, which was not found as ${commands.join(' or ')}. Install it from https://www.python.org, or set PYTHON to its path`,
  );
}
