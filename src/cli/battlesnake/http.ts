// One request to a Battlesnake bot. It uses `node:http`, since `fetch` takes several times as long.
import { type ClientRequest, request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { BadAnswer } from '../games/failure.js';

const MAX_ANSWER_BYTES = 1_000_000;
// Redirects are followed as Go does, and so Battlesnake's own command.
const MAX_REDIRECTS = 10;
const REDIRECTS_TO_GET = [301, 302, 303];
const REDIRECTS = [...REDIRECTS_TO_GET, 307, 308];

export const isAddress = (text: string): boolean =>
  /^https?:\/\//i.test(text) && URL.canParse(text);

/** Posts the body, or with none gets the address. Rejects with a `BadAnswer` unless 200 comes in time. */
export function send(url: URL, timeoutMs: number, body?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    let request: ClientRequest;
    let redirects = 0;
    const timer = setTimeout(() => fail('late', `had no answer in ${timeoutMs} ms`), timeoutMs);
    const fail = (kind: BadAnswer['kind'], what: string): void => {
      clearTimeout(timer);
      reject(new BadAnswer(kind, `${methodFor(body)} ${url.pathname} ${what}`));
      request.destroy();
    };
    const onError = (error: NodeJS.ErrnoException): void => {
      const hint = error.code === 'ECONNREFUSED' ? '. Is the bot running?' : '';
      fail('down', `failed: ${error.message || error.code}${hint}`);
    };

    const ask = (target: URL, content: string | undefined): void => {
      const onEnd = ({ statusCode = 0, headers: { location } }: IncomingMessage, text: string) => {
        if (statusCode === 200) {
          clearTimeout(timer);
          return resolve(text);
        }
        if (!REDIRECTS.includes(statusCode) || !location)
          return fail('wrong', `answered with status ${statusCode}, not 200`);
        if (++redirects > MAX_REDIRECTS)
          return fail('wrong', `was redirected more than ${MAX_REDIRECTS} times`);
        const next = URL.canParse(location, target.href) && new URL(location, target);
        if (!next || !isAddress(next.href))
          return fail('wrong', `was redirected to ${location}, which is no HTTP address`);
        ask(next, REDIRECTS_TO_GET.includes(statusCode) ? undefined : content);
      };
      request = (target.protocol === 'https:' ? httpsRequest : httpRequest)(target, {
        method: methodFor(content),
        headers: content === undefined ? {} : { 'Content-Type': 'application/json' },
      });
      request.on('error', onError);
      request.on('response', (response) => {
        let text = '';
        response.setEncoding('utf8');
        response.on('error', onError);
        response.on('data', (chunk) => {
          text += chunk;
          if (text.length > MAX_ANSWER_BYTES) fail('wrong', 'answered with more than 1 MB');
        });
        response.on('end', () => onEnd(response, text));
      });
      request.end(content);
    };
    ask(url, body);
  });
}

const methodFor = (body: string | undefined): string => (body === undefined ? 'GET' : 'POST');
