import { html, nothing, type TemplateResult } from 'lit-html';
import { importBackup, MAX_BACKUP_BYTES, writeBackup } from '../../storage/backup.js';
import { type AllTexts, allTexts } from '../all-texts.js';
import { download, openFile } from '../files.js';
import { field, toggle } from '../forms.js';
import { notify } from '../notice.js';
import { followAddress } from '../route.js';
import { choices, choose, loadSettings, redraw, settings, store } from '../state.js';
import { select } from '../widgets.js';

/** Each in its own language, for someone who cannot read the present one. */
const languageNames = { en: 'English', 'zh-CN': '简体中文' };

function importProgress(): void {
  openFile(MAX_BACKUP_BYTES, (file) => {
    const isSaved = importBackup(store, file);
    loadSettings();
    // The game on the screen begins again from the store, or it would be saved over an imported one.
    followAddress();
    notify(() => allTexts()[isSaved ? 'imported' : 'cannotSave']);
  });
}

async function setFullScreen(isOn: boolean): Promise<void> {
  document.querySelector('dialog')?.close();
  await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  redraw();
}

export function settingsPage(text: AllTexts): TemplateResult {
  const chooser = <Name extends 'theme' | 'language' | 'buttons'>(
    name: Name,
    nameOf: (value: (typeof settings)[Name]) => string,
  ): TemplateResult =>
    field(
      text[name],
      select(
        text[name],
        choices[name] as readonly (typeof settings)[Name][],
        settings[name],
        nameOf,
        (value) => choose({ [name]: value }),
      ),
    );
  const switcher = (name: 'sound' | 'vibrate'): TemplateResult =>
    toggle(text[name], settings[name], (isOn) => choose({ [name]: isOn }));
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
      <button @click=${importProgress}>${text.import}</button>
    </div>`;
}
