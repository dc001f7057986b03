import { html, type TemplateResult } from 'lit';
import { Check, Circle, Crown, Star } from 'lucide';
import type { Texts } from '../context.js';
import { icon } from '../controls.js';
import './medal.css';

export const medalNames = ['noMedal', 'bronze', 'silver', 'goldMedal'] as const;

/** The metals differ in their sign too. */
const medalIcons = [Check, Circle, Star, Crown];

export function medalView(medal: number, text: Texts): TemplateResult {
  return html`<span class="medal ${medalNames[medal]}" role="img" aria-label=${text[medalNames[medal]]}>${icon(medalIcons[medal])}</span>`;
}
