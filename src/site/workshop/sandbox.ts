// Where programs run: a worker, in a frame that has an opaque origin and may not use the network.
import workerSource from 'virtual:sandbox-worker';
import * as v from 'valibot';
import {
  progressSchema,
  type Replies,
  type Requests,
  replySchemas,
  type SandboxProgress,
} from '../../workshop/protocol.js';

/** The worker inherits the frame's policy. Unlike a frame, it cannot navigate or open a peer connection. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:">
<script>
  addEventListener('message', ({ source, data, ports }) => {
    if (source !== parent) return;
    const address = URL.createObjectURL(new Blob([data], { type: 'text/javascript' }));
    window.worker = new Worker(address);
    worker.postMessage('', [...ports]);
  });
</script>`;

/** Silence is counted in ticks of a timer, so that a laptop's sleep does not count. */
const TICK_MS = 250;
const MAX_SILENT_TICKS = 16;
/** Many may start at once. */
const MAX_STARTING_TICKS = 120;

/** It has been silent for too long, or has answered nonsense, and has been closed. */
export class Frozen extends Error {}

export class Closed extends Error {}

export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #port: MessagePort;
  #silentTicks = 0;
  #hasStarted = false;
  #endedBy: Error | undefined;
  #fail: ((error: Error) => void) | undefined;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#frame.setAttribute('sandbox', 'allow-scripts');
    Object.assign(this.#frame, { hidden: true, srcdoc: FRAME });
    const start = (): void => this.#frame.contentWindow?.postMessage(workerSource, '*', [port2]);
    this.#frame.addEventListener('load', start, { once: true });
    document.body.append(this.#frame);
  }

  /** One request at a time. Rejects with `Frozen` or `Closed`. */
  ask<Type extends keyof Requests>(
    type: Type,
    data: Requests[Type],
    onProgress?: (progress: SandboxProgress) => void,
  ): Promise<Replies[Type]> {
    if (this.#endedBy) return Promise.reject(this.#endedBy);
    const watch = setInterval(() => {
      const limit = this.#hasStarted ? MAX_SILENT_TICKS : MAX_STARTING_TICKS;
      if (++this.#silentTicks > limit) this.#end(new Frozen());
    }, TICK_MS);
    this.#silentTicks = 0;
    return new Promise<Replies[Type]>((resolve, reject) => {
      this.#fail = reject;
      this.#port.onmessage = ({ data: message }) => {
        this.#hasStarted = true;
        this.#silentTicks = 0;
        if (v.is(progressSchema, message?.progress)) return onProgress?.(message.progress);
        const { success, output } = v.safeParse(replySchemas[type], message?.reply);
        if (success) resolve(output as Replies[Type]);
        else this.#end(new Frozen());
      };
      this.#port.postMessage({ type, data });
    }).finally(() => clearInterval(watch));
  }

  get hasFrozen(): boolean {
    return this.#endedBy instanceof Frozen;
  }

  close(): void {
    this.#end(new Closed());
  }

  /** The worker ends with its frame. */
  #end(reason: Error): void {
    this.#endedBy ??= reason;
    this.#port.close();
    this.#frame.remove();
    this.#fail?.(reason);
  }
}

/** Each run gets a sandbox of its own. One is kept started, so that Run does not wait for it. */
export class SandboxSupply {
  #spare = new Sandbox();
  #taken: Sandbox | undefined;

  constructor(signal: AbortSignal) {
    signal.addEventListener('abort', () => this.#spare.close());
  }

  take(): Sandbox {
    // They may have shared a process, which has then run out of memory.
    if (this.#taken?.hasFrozen) {
      this.#spare.close();
      this.#spare = new Sandbox();
    }
    this.#taken = this.#spare;
    this.#spare = new Sandbox();
    return this.#taken;
  }
}
