// Gives the site the workshop's worker as one text. A frame with no origin cannot load it by its address.
import { build } from 'vite';
import { oldestBrowsers } from './browsers.js';

const NAME = 'virtual:sandbox-worker';

export const sandboxWorker = {
  name: 'sandbox-worker',
  resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
  async load(id) {
    if (id !== `\0${NAME}`) return undefined;
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      build: {
        write: false,
        target: oldestBrowsers,
        license: { fileName: 'workshop-licenses.md' },
        lib: { entry: 'src/workshop/worker.ts', formats: ['iife'], name: 'sandbox' },
      },
    });
    const [{ code, moduleIds }, ...assets] = output;
    for (const file of moduleIds) if (file.includes('/src/')) this.addWatchFile(file);
    if (this.environment.mode === 'build') {
      for (const { fileName, source } of assets) this.emitFile({ type: 'asset', fileName, source });
    }
    return `export default ${JSON.stringify(code)};`;
  },
};
