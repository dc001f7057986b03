/** Made by `config/sandbox-worker.js`. */
declare module 'virtual:sandbox-worker' {
  const source: string;
  export default source;
}
