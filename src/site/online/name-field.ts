import { html, nothing, type TemplateResult } from 'lit';
import { MAX_NAME_LENGTH, tidyName } from '../../online/protocol.js';
import type { Site } from '../context.js';
import { field } from '../controls.js';
import type { OnlinePlayer } from './player.js';

/** One name serves the rooms and the leaderboards. */
export function nameField(site: Site, player: OnlinePlayer, isRequired = false): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = input.value;
    player.rename(typed);
    input.value = player.name;
    const isBlank = tidyName(typed) === '';
    if (isBlank && (player.hasJoined || typed !== '')) site.notify((text) => text.badNameProblem);
  };
  // A notice may be about the last name. Were it to go as the field is left, a button would move from under its click.
  const onInput = (): void => site.notify(undefined);
  const input = field(
    site.text.yourName,
    html`<input
      class="text-input" name="name" dir="auto" autocomplete="nickname" enterkeyhint="done"
      maxlength=${MAX_NAME_LENGTH} ?required=${isRequired} .value=${player.name} @input=${onInput} @change=${onChange}
    >`,
  );
  return html`${input}${player.isNameUnsent ? html`<small class="unsent-name">${site.text.nameSentLater}</small>` : nothing}`;
}
