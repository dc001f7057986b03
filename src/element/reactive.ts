// Lit would do this, at a quarter of the element's whole weight.
import { propKinds, type SnakeGameProps } from './props.js';

type PropName = keyof SnakeGameProps;

const propNames = Object.keys(propKinds) as PropName[];
const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** On a server there is no `HTMLElement`, and importing must still work. */
const Base = (globalThis.HTMLElement ?? class {}) as new () => HTMLElement & SnakeGameProps;

/** An element with the game's properties, which attributes set too. It updates once after any changes. */
export abstract class ReactiveElement extends Base {
  static observedAttributes = [
    'lang',
    ...propNames.filter((name) => propKinds[name] !== 'data').map(attributeOf),
  ];

  static {
    for (const name of propNames) {
      Object.defineProperty(ReactiveElement.prototype, name, {
        get(this: ReactiveElement): unknown {
          return this.#values[name];
        },
        set(this: ReactiveElement, value: unknown): void {
          this.#values[name] = value ?? undefined;
          this.revision++;
          this.requestUpdate();
        },
      });
    }
  }

  /** @internal Counts each setting of a property, even to the same object: it may have changed inside. */
  revision = 0;
  #isUpdatePending = false;
  readonly #values: Record<string, unknown> = {};

  constructor() {
    super();
    // A page may have set properties before this class was loaded, and they would hide the real ones.
    for (const name of propNames.filter((name) => Object.hasOwn(this, name))) {
      this.#values[name] = this[name];
      delete this[name];
    }
  }

  attributeChangedCallback(attribute: string, _old: unknown, value: string | null): void {
    const name = propNames.find((name) => attributeOf(name) === attribute);
    const isOn = value !== null && value !== 'false';
    if (name) Object.assign(this, { [name]: propKinds[name] === 'flag' ? isOn : value });
    this.requestUpdate();
  }

  /** @internal */
  requestUpdate(): void {
    if (this.#isUpdatePending) return;
    this.#isUpdatePending = true;
    queueMicrotask(() => {
      this.#isUpdatePending = false;
      if (this.isConnected) this.update();
    });
  }

  protected abstract update(): void;
}
