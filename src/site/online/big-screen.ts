// An arena for a whole room to watch: all of the board, the ranking, and the code by which phones join.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { Maximize, Users } from 'lucide';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { iconButton } from '../controls.js';
import './big-screen.css';
import { codeView, type Invitation, nameOf, qrCode, waitingFor } from './lobby.js';
import type { OwnLobby, RoomClient } from './room-client.js';

interface Shown {
  readonly room: RoomClient;
  readonly lobby: OwnLobby;
  readonly invitation: Invitation;
  /** The round that is on, or the last one. */
  readonly round: TemplateResult | undefined;
  onLeave(): void;
}

export function bigScreen(
  { text }: Site,
  { room, lobby, invitation, round, onLeave }: Shown,
): TemplateResult {
  const { link, isLocal } = invitation;
  const howToJoin = isLocal ? text.invite : text.scanToJoin;
  const people = lobby.members.filter(
    ({ isScreen, attention }) => !isScreen && attention !== 'away',
  );
  // A browser may refuse, and the page then stays as it is.
  const enlarge = (): unknown => document.documentElement.requestFullscreen().catch(() => {});
  const waiting = html`<div class="before-round">
    <p role="status">${waitingFor(text, room, lobby)}</p>
    <p>${people.map((member) => html`<bdi>${nameOf(member, lobby.members, text)}</bdi> `)}</p>
  </div>`;
  return html`<div class="big-screen ${round ? 'has-round' : ''}">
    ${round ?? waiting}
    <aside aria-label=${text.invite}>
      <h2>${lobby.isLocked ? text.isLocked : howToJoin}</h2>
      ${isLocal ? html`<small>${text.localLink}</small>` : guard([link, text.qrCode], () => qrCode(link, text.qrCode))}
      ${codeView(room.code ?? '')}
      <small>${new URL(link).host}</small>
      <p>${fill(text.peopleHere, { count: people.length })}</p>
      <div class="actions">
        ${document.fullscreenEnabled ? iconButton(text.fullScreen, Maximize, enlarge) : nothing}
        ${iconButton(text.backToRoom, Users, onLeave)}
      </div>
    </aside>
  </div>`;
}
