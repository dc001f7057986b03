// One request to a Battlesnake bot. It uses `node:http`, since `fetch` takes several times as long.
import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';

const MAX_ANSWER_BYTES = 1_000_000;
const QUOTED_LENGTH = 80;

export class BadAnswer extends Error {
  readonly kind: 'down' | 'late' | 'wrong';

  constructor(kind: BadAnswer['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

export const quote = (text: string): string =>
  text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;

/** Posts the body, or with none gets the address. Rejects with a `BadAnswer` unless 200 comes in time. */
export function send(url: URL, timeoutMs: number, body?: string): Promise<string> {
  const method = body === undefined ? 'GET' : 'POST';
  const headers = body === undefined ? {} : { 'Content-Type': 'application/json' };
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
      method,
      headers,
    });
    const timer = setTimeout(() => fail('late', `had no answer in ${timeoutMs} ms`), timeoutMs);
    const fail = (kind: BadAnswer['kind'], what: string): void => {
      clearTimeout(timer);
      reject(new BadAnswer(kind, `${method} ${url.pathname} ${what}`));
      request.destroy();
    };
    const onError = (error: NodeJS.ErrnoException): void =>
      fail(
        'down',
        `failed: ${error.message || error.code}${error.code === 'ECONNREFUSED' ? '. Is the bot running?' : ''}`,
      );
    request.on('error', onError);
    request.on('response', (response) => {
      let text = '';
      response.setEncoding('utf8');
      response.on('error', onError);
      response.on('data', (chunk) => {
        text += chunk;
        if (text.length > MAX_ANSWER_BYTES) fail('wrong', 'answered with more than 1 MB');
      });
      response.on('end', () => {
        clearTimeout(timer);
        if (response.statusCode === 200) resolve(text);
        else fail('wrong', `answered with status ${response.statusCode}, not 200`);
      });
    });
    request.end(body);
  });
}
