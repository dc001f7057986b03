import { html, nothing, type TemplateResult } from 'lit';
import type { Site } from '../context.js';
import { choiceField, toggle } from '../controls.js';
import { choices, type Values } from '../settings.js';
import { keysMenu } from './keys.js';
import { progressSection } from './storage.js';

/** Each in its own language, for someone who cannot read the present one. */
const languageNames = { en: 'English', 'zh-CN': '简体中文' };

export function settingsMenu(site: Site): TemplateResult {
  const { text, settings } = site;
  const chooser = <Name extends 'language' | 'buttons'>(
    name: Name,
    nameOf: (value: Values[Name]) => string,
  ): TemplateResult =>
    choiceField('segments', {
      label: text[name],
      values: choices[name] as readonly Values[Name][],
      chosen: settings.values[name],
      nameOf,
      onChange: (value) => settings.choose({ [name]: value }),
    });
  const switcher = (
    name: 'sound' | 'vibrate' | 'clock' | 'stepwise' | 'guideSounds' | 'speech',
  ): TemplateResult =>
    toggle(text[name], settings.values[name], (isOn) => settings.choose({ [name]: isOn }));
  const setFullScreen = (isOn: boolean): void => {
    site.closeMenu();
    const change = isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    // The browser may refuse, and then the switch stays as it was.
    change.catch(() => site.requestUpdate());
  };
  return html`
    ${chooser('language', (name) => (name === 'auto' ? text.auto : languageNames[name]))}
    ${chooser('buttons', (name) => text[name])}
    ${switcher('sound')}
    ${switcher('clock')}
    ${'vibrate' in navigator ? switcher('vibrate') : nothing}
    ${document.fullscreenEnabled ? toggle(text.fullScreen, Boolean(document.fullscreenElement), setFullScreen) : nothing}
    ${switcher('stepwise')}
    ${switcher('guideSounds')}
    ${'speechSynthesis' in window ? switcher('speech') : nothing}
    <p>${text.byEarHint}</p>
    <button data-name="keys" @click=${() => site.showMenu(keysMenu())}>${text.keys}</button>
    ${progressSection(site)}`;
}
