import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Redis } from 'ioredis';
import * as v from 'valibot';
import { log } from '../log.js';
import { now } from './room.js';

const QUESTIONS = 'snake-arcade:questions';
const ANSWERS = 'snake-arcade:answers:';
const ANSWER_MS = 1000;
const RETRY_MS = 500;
/** After Redis has come back, the other processes may take this long to find it again. */
const SETTLE_MS = 3 * RETRY_MS;

const offerSchema = v.object({ code: v.string(), address: v.string(), waiting: v.number() });

/** A room, where its process is, and how many wait there for a round. */
export type Offer = v.InferOutput<typeof offerSchema>;

const messageSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: v.string(), from: v.string(), asked: v.string(), offer: v.optional(offerSchema) }),
);

type Message = v.InferOutput<typeof messageSchema>;

export interface Answers {
  readonly offers: Offer[];
  /** Whether every process has answered. If not, a room that nobody offered may still exist. */
  readonly isComplete: boolean;
}

/**
 * The processes that share a Redis. One asks all for a room, and each answers for its own. Nothing is
 * stored in Redis, so nothing is lost with it.
 */
export class Peers {
  readonly #name = randomUUID();
  readonly #publisher: Redis;
  readonly #subscriber: Redis;
  readonly #offerFor: (asked: string) => Offer | undefined;
  /** By question: what takes its answers. */
  readonly #questions = new Map<string, (offer: Offer | undefined) => void>();
  #settledAt = 0;

  private constructor(url: string, offerFor: (asked: string) => Offer | undefined) {
    const options = {
      retryStrategy: () => RETRY_MS,
      enableOfflineQueue: false,
      commandTimeout: ANSWER_MS,
    };
    this.#publisher = new Redis(url, options);
    this.#subscriber = new Redis(url, options);
    this.#offerFor = offerFor;
    // Each try fails with one, and they name Redis's address.
    for (const redis of [this.#publisher, this.#subscriber]) redis.on('error', () => {});
    this.#subscriber.on('message', (channel, text) => this.#receive(channel, text));
  }

  /** Rejects if Redis cannot be reached at first, since its address may be mistyped. */
  static async connect(
    url: string,
    offerFor: (asked: string) => Offer | undefined,
  ): Promise<Peers> {
    const peers = new Peers(url, offerFor);
    await Promise.all([once(peers.#publisher, 'ready'), once(peers.#subscriber, 'ready')]).catch(
      ({ message }) => {
        throw new Error(`cannot reach the Redis of REDIS_URL: ${message}`);
      },
    );
    await peers.#subscriber.subscribe(QUESTIONS, ANSWERS + peers.#name);
    peers.#watch();
    return peers;
  }

  async isUp(): Promise<boolean> {
    const hasAnswered = await this.#publisher.ping().then(Boolean, () => false);
    return hasAnswered && this.#subscriber.status === 'ready';
  }

  /** `asked` is a code, or a quick kind of room. This process answers too. It never rejects. */
  async ask(asked: string): Promise<Answers> {
    const id = randomUUID();
    const answers: (Offer | undefined)[] = [];
    let expected = Number.POSITIVE_INFINITY;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((end) => {
      const endIfComplete = (): unknown => answers.length >= expected && end();
      timer = setTimeout(end, ANSWER_MS);
      this.#questions.set(id, (offer) => {
        answers.push(offer);
        endIfComplete();
      });
      // Redis tells how many have heard it.
      this.#publish(QUESTIONS, { id, from: this.#name, asked }).then(
        (heard) => {
          expected = heard;
          endIfComplete();
        },
        () => end(),
      );
    });
    clearTimeout(timer);
    this.#questions.delete(id);
    return {
      offers: answers.filter((offer) => offer !== undefined),
      isComplete: expected > 0 && answers.length >= expected && now() > this.#settledAt,
    };
  }

  #publish(channel: string, message: Message): Promise<number> {
    return this.#publisher.publish(channel, JSON.stringify(message));
  }

  #receive(channel: string, text: string): void {
    const { success, output } = v.safeParse(messageSchema, text);
    if (!success) return;
    if (channel !== QUESTIONS) this.#questions.get(output.id)?.(output.offer);
    // The asker gives up by itself.
    else
      this.#publish(ANSWERS + output.from, {
        ...output,
        offer: this.#offerFor(output.asked),
      }).catch(() => {});
  }

  /** The library connects and subscribes again by itself. */
  #watch(): void {
    const redis = this.#subscriber;
    const onClose = (): void =>
      log.error('Redis has gone: until it is back, this process finds only its own rooms');
    redis.once('close', onClose);
    redis.on('ready', () => {
      this.#settledAt = now() + SETTLE_MS;
      log.info('Redis is back');
      redis.once('close', onClose);
    });
  }
}
