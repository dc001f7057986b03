// The site's server, if it was built with one's address.
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { type Refusal, refusals } from '../../online/protocol.js';
import type { Message } from '../context.js';

const TIMEOUT_MS = 15_000;

export const serverUrl = (): string =>
  new URL(import.meta.env.SERVER_URL.replace(/\/?$/, '/'), location.href).href;

export const newSecret = (): string => bytesToHex(randomBytes(20));

export type Problem = Refusal | 'unreachable';

/** After these it is worth trying again soon. */
export const passingProblems: readonly Problem[] = ['unreachable', 'busy', 'tooMany'];

/** Anything but one of the server's own refusals, such as a proxy's error page, means that it is out of reach. */
export const problemOf = (code: unknown): Problem =>
  typeof code === 'string' && Object.hasOwn(refusals, code) ? (code as Refusal) : 'unreachable';

export class ServerError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem);
    this.problem = problem;
  }
}

export const problemMessage =
  (problem: Problem): Message =>
  (text) =>
    text[`${problem}Problem`];

/** Rejects only with a `ServerError`. */
export async function request<T>(
  method: string,
  path: string,
  token?: string,
  body?: object,
): Promise<T> {
  const answer = await fetch(`${serverUrl()}${path}`, {
    method,
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body ? JSON.stringify(body) : null,
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then(async (response) => ({ isOk: response.ok, data: await response.json() }))
    .catch(() => undefined);
  if (!answer?.isOk) throw new ServerError(problemOf(answer?.data?.error));
  return answer.data;
}

export const ask: typeof request = (method, path, ...rest) =>
  request(method, `api/${path}`, ...rest);
