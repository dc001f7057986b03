// The typed numbers of free play: the sides of a board, and a speed.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fill } from '../../text/index.js';
import type { Site, Texts } from '../context.js';
import { field } from '../controls.js';
import { moveMsLimits, sideLimits } from '../free-play-options.js';

const fields = {
  ownWidth: { label: 'width', ...sideLimits },
  ownHeight: { label: 'height', ...sideLimits },
  moveMs: { label: 'moveTime', ...moveMsLimits },
} as const;

export type NumberName = keyof typeof fields;

interface Typing {
  readonly text: string;
  readonly isRefused: boolean;
  /** The setting as it was before the first key. */
  readonly before: number;
}

/**
 * A number counts as it is typed. One that is refused stays in its field as a `problem`, and its
 * setting goes back to what it was, so that 250 does not leave 25 behind.
 */
export class NumberFields {
  readonly #typing = new Map<NumberName, Typing>();

  /** A field that has gone takes what was typed with it. */
  keepOnly(shown: readonly NumberName[]): void {
    for (const name of this.#typing.keys()) {
      if (!shown.includes(name)) this.#typing.delete(name);
    }
  }

  problem(text: Texts): string | undefined {
    // One reason at a time, since more would cover the fields of a small phone.
    const [name] = [...this.#typing].reverse().find(([, { isRefused }]) => isRefused) ?? [];
    if (!name) return undefined;
    const { label, min, max } = fields[name];
    return fill(text.badNumber, { name: text[label], min, max });
  }

  render(site: Site, name: NumberName): TemplateResult {
    const { text, settings } = site;
    const { label, min, max } = fields[name];
    const onInput = ({ target }: Event): void => {
      const { value, valueAsNumber, validity } = target as HTMLInputElement;
      const before = this.#typing.get(name)?.before ?? settings.values[name];
      const wanted = validity.valid ? valueAsNumber : before;
      // The field that was typed in last comes last.
      this.#typing.delete(name);
      this.#typing.set(name, { text: value, isRefused: !validity.valid, before });
      if (wanted !== settings.values[name]) settings.chooseGame({ [name]: wanted });
      site.requestUpdate();
    };
    const onBlur = (): void => {
      if (!this.#typing.get(name)?.isRefused) this.#typing.delete(name);
    };
    const typing = this.#typing.get(name);
    return field(
      text[label],
      html`<input
        class="text-input" type="number" required min=${min} max=${max} aria-invalid=${typing?.isRefused === true}
        .value=${live(typing?.text ?? `${settings.values[name]}`)} @input=${onInput} @blur=${onBlur}
      >`,
    );
  }
}
