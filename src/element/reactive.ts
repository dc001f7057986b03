// Lit would do this, at a quarter of the element's whole weight.

/** On a server there is no `HTMLElement`, and importing must still work. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** A property that an attribute turns on by being there. */
export type Flag = boolean | '' | undefined;

export const isOn = (flag: unknown): boolean => flag !== undefined && `${flag}` !== 'false';

const camelCase = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** An element whose attributes set properties of the same name, and that updates once after any changes. */
export abstract class ReactiveElement extends Base {
  static observedAttributes: string[] = [];
  /** Properties that no attribute sets. */
  static dataProperties: string[] = [];
  #isUpdatePending = false;

  /** Gives a subclass its properties. Those that every element has, such as `lang`, are left as they are. */
  static defineProperties(subclass: typeof ReactiveElement): void {
    for (const name of ReactiveElement.#namesOf(subclass)) {
      const values = new WeakMap<object, unknown>();
      Object.defineProperty(subclass.prototype, name, {
        get(): unknown {
          return values.get(this);
        },
        set(this: ReactiveElement, value: unknown): void {
          values.set(this, value ?? undefined);
          this.requestUpdate();
        },
      });
    }
  }

  static #namesOf(subclass: typeof ReactiveElement): string[] {
    const names = [...subclass.observedAttributes.map(camelCase), ...subclass.dataProperties];
    return names.filter((name) => !(name in Base.prototype));
  }

  constructor() {
    super();
    // A page may have set properties before this class was loaded, and they would hide the real ones.
    for (const name of ReactiveElement.#namesOf(new.target)) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  attributeChangedCallback(attribute: string, _old: unknown, value: string | null): void {
    if (attribute in Base.prototype) this.requestUpdate();
    else Reflect.set(this, camelCase(attribute), value);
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
