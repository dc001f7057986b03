import { build } from 'vite';

/** Everything that these files of `src` export, for scripts that need more than the package has. */
export async function importSource(...files) {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'entry' ? '\0entry' : undefined),
    load: (id) =>
      id === '\0entry' ? files.map((file) => `export * from '/src/${file}';`).join('') : undefined,
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [entry],
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input: 'entry', preserveEntrySignatures: 'strict' },
    },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`);
}
