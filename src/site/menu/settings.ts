import { html, nothing, type TemplateResult } from 'lit';
import { importBackup, MAX_BACKUP_BYTES, writeBackup } from '../../storage/backup.js';
import type { Site } from '../context.js';
import { selectField, toggle } from '../controls.js';
import { download, openFile } from '../files.js';
import { choices, type Values } from '../settings.js';

/** Each in its own language, for someone who cannot read the present one. */
const languageNames = { en: 'English', 'zh-CN': '简体中文' };

function importProgress(site: Site): void {
  openFile(site, MAX_BACKUP_BYTES, (file) => {
    const isSaved = importBackup(site.store, file);
    site.settings.load();
    // The game on the screen begins again from the store, or it would be saved over an imported one.
    site.reopen();
    site.notify((text) => (isSaved ? text.imported : text.cannotSave));
  });
}

export function settingsMenu(site: Site): TemplateResult {
  const { text, store, settings } = site;
  const chooser = <Name extends 'theme' | 'language' | 'buttons'>(
    name: Name,
    nameOf: (value: Values[Name]) => string,
  ): TemplateResult =>
    selectField({
      label: text[name],
      values: choices[name] as readonly Values[Name][],
      chosen: settings.values[name],
      nameOf,
      onChange: (value) => settings.choose({ [name]: value }),
    });
  const switcher = (name: 'sound' | 'vibrate'): TemplateResult =>
    toggle(text[name], settings.values[name], (isOn) => settings.choose({ [name]: isOn }));
  const setFullScreen = async (isOn: boolean): Promise<void> => {
    site.closeMenu();
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  };
  return html`
    ${chooser('theme', (name) => (name === 'auto' ? text.themeOfGame : text[name]))}
    ${chooser('language', (name) => (name === 'auto' ? text.auto : languageNames[name]))}
    ${chooser('buttons', (name) => text[name])}
    ${switcher('sound')}
    ${'vibrate' in navigator ? switcher('vibrate') : nothing}
    ${document.fullscreenEnabled ? toggle(text.fullScreen, Boolean(document.fullscreenElement), setFullScreen) : nothing}
    <h3>${text.progress}</h3>
    <p>${text.progressHint}</p>
    <div class="actions">
      <button @click=${() => download('snake-arcade-progress.json', writeBackup(store))}>${text.export}</button>
      <button @click=${() => importProgress(site)}>${text.import}</button>
    </div>`;
}
