import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';

export function field(label: string | TemplateResult, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function toggle(
  label: string | TemplateResult,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
): TemplateResult {
  const change = ({ target }: Event): void => onChange((target as HTMLInputElement).checked);
  return field(
    label,
    html`<input type="checkbox" role="switch" .checked=${live(isOn)} @change=${change}>`,
  );
}
