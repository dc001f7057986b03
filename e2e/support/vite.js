import * as vite from 'vite';

/** Vite sets `NODE_ENV` for the whole process, where it would change what later tests install and build. */
const keepingNodeEnv = (run) => async (config) => {
  const { NODE_ENV } = process.env;
  try {
    return await run(config);
  } finally {
    if (NODE_ENV === undefined) Reflect.deleteProperty(process.env, 'NODE_ENV');
    else process.env.NODE_ENV = NODE_ENV;
  }
};

export const build = keepingNodeEnv(vite.build);
export const createServer = keepingNodeEnv(vite.createServer);
