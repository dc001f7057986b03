// All that a site with a server adds. Rooms are large, and load when one is opened.

import { html, type TemplateResult } from 'lit';
import { Crown, DoorOpen, Globe, ListOrdered, PartyPopper, Zap } from 'lucide';
import { localDate } from '../../boards/dates.js';
import { idOfDaily } from '../../boards/leaderboards.js';
import { CODE_LENGTH } from '../../online/protocol.js';
import type { Online, Site } from '../context.js';
import { icon } from '../controls.js';
import { loadOrNotify } from '../errors.js';
import { boardName, leaderboardButton, leaderboardIcon, showLeaderboard } from './leaderboard.js';
import { nameField } from './name-field.js';
import './online.css';
import { OnlinePlayer } from './player.js';
import { problemMessage } from './server.js';

function onlineMenu(site: Site, player: OnlinePlayer): TemplateResult {
  const { text } = site;
  const join = (event: Event): void => {
    event.preventDefault();
    // A whole link may have been pasted.
    const typed = `${new FormData(event.target as HTMLFormElement).get('code')}`.replace(
      /^.*#room=/s,
      '',
    );
    site.go(`#room=${encodeURIComponent(typed.trim())}`);
  };
  return html`${nameField(site, player)}
    <a class="button way-in" href="#room=arena">${icon(Crown)}<span>${text.arenaOnline}<small>${text.arenaOnlineHint}</small></span></a>
    <a class="button way-in" href="#room=party">${icon(PartyPopper)}<span>${text.makeArena}<small>${text.makeArenaHint}</small></span></a>
    <a class="button way-in" href="#room=new">${icon(DoorOpen)}<span>${text.makeRoom}<small>${text.makeRoomHint}</small></span></a>
    <a class="button way-in" href="#room=quick">${icon(Zap)}<span>${text.quickMatch}<small>${text.quickMatchHint}</small></span></a>
    <button class="way-in" @click=${() => showLeaderboard(site, player, idOfDaily(localDate()))}>
      ${icon(ListOrdered)}<span>${text.leaderboard}<small>${text.leaderboardHint}</small></span>
    </button>
    <form class="code-form" @submit=${join}>
      <input
        class="text-input" name="code" required minlength=${CODE_LENGTH} aria-label=${text.roomCode} placeholder=${text.roomCode}
        autocomplete="off" autocapitalize="characters" spellcheck="false"
      >
      <button>${text.joinRoom}</button>
    </form>`;
}

export function createOnline(site: Site): Online {
  const player = new OnlinePlayer(site.store, {
    onChange: () => site.requestUpdate(),
    onRefused: (problem, board) =>
      site.notify(
        (text) => (board ? `${boardName(board, text)}: ` : '') + problemMessage(problem)(text),
      ),
  });
  return {
    renderMenu: () => onlineMenu(site, player),
    arenaLink: () =>
      html`<a class="button" href="#room=arena">${icon(Globe)}${site.text.arenaOnline}</a>`,
    noteGame: (board, { record, game }) => player.noteGame(board, record, game),
    showLeaderboard: (board) => showLeaderboard(site, player, board),
    leaderboardIcon: (board) => leaderboardIcon(site, player, board),
    leaderboardButton: (board, result) => leaderboardButton(site, player, board, result),
    roomPage: async (asked, signal) =>
      (await loadOrNotify(site, import('./room-page.js')))?.roomPage(site, player, asked, signal),
  };
}
