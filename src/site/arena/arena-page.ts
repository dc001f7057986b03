// The arena against bots. It loads when it is first opened.
import { html } from 'lit';
import { type ArenaTwist, arenaTwists } from '../../boards/arena.js';
import { arenaChallenge, type Challenge } from '../../challenges/challenge.js';
import type { Result } from '../../objective/index.js';
import { arenaAddress } from '../addresses.js';
import type { Page, Site } from '../context.js';
import { choice } from '../controls.js';
import { challengePage, type Extras } from '../pages/challenge.js';
import { difficultyChooser } from '../pages/game.js';
import './arena.css';
import { crowdBotName } from './names.js';
import { storyView } from './story-view.js';

/** What any arena adds to the page that plays it, also one from a link or a stored game. */
export function arenaExtras(site: Site, { seats }: Challenge, result: Result | undefined): Extras {
  const { text, game } = site;
  const names = seats.map((seat, player) =>
    seat === 'person' ? text.you : crowdBotName(player, text),
  );
  return {
    frontDoor: 'none',
    hidesFooterInPlay: true,
    names,
    verdict: result && game && storyView(site, game.game, () => game.record, 0, names),
  };
}

export function twistChooser(
  { text }: Site,
  twist: ArenaTwist | undefined,
  onChange: (twist: ArenaTwist | undefined) => void,
): unknown {
  return choice<ArenaTwist | 'plain'>('segments', {
    label: text.twist,
    values: ['plain', ...arenaTwists] as const,
    chosen: twist ?? 'plain',
    nameOf: (name) => text[name],
    onChange: (name) => onChange(name === 'plain' ? undefined : name),
  });
}

export function arenaPage(site: Site, firstTwist: ArenaTwist | undefined): Page {
  const { settings } = site;
  let twist = firstTwist;
  const chooseTwist = (chosen: ArenaTwist | undefined): void => {
    twist = chosen;
    site.renameAddress(arenaAddress(twist));
    site.requestUpdate();
  };
  return challengePage(site, {
    challenge: () => settings.atOwnPace(arenaChallenge(settings.values.difficulty, twist)),
    // After a reload or from a link nobody has a finger on the controls yet.
    startsAtOnce: navigator.userActivation.hasBeenActive,
    extras: (challenge, result) => ({
      ...arenaExtras(site, challenge, result),
      title: site.text.arena,
      controls: difficultyChooser(site, challenge.rules.difficulty, (difficulty) =>
        settings.chooseGame({ difficulty }),
      ),
      footer: html`<div class="twists">${twistChooser(site, twist, chooseTwist)}</div>${site.online?.arenaLink()}`,
    }),
  });
}
