import type { Cell, GameView } from '../engine/index.js';
import { culpritOf, Match, WINS_NEEDED } from '../play/match.js';
import { label } from '../render/guides.js';
import type { Guides, Theme } from '../render/index.js';
import { patterns, withPatterns } from '../render/patterns.js';
import { rivalColors } from '../render/snake-picture.js';
import { fill } from '../text/index.js';
import { type VersusTexts, versusTexts } from '../text/versus.js';
import { make, setText } from './dom.js';
import type { PanelState } from './panel.js';
import type { SnakeGameProps } from './props.js';
import type { Session } from './session.js';
import { seatsOf } from './setup.js';
import type { Shell } from './shell.js';
import versusCss from './versus.css?inline';

/** In the order of the keyboard's seats. */
const keyNames = ['WASD', '↑ ↓ ← →', 'IJKL', '8 4 5 6'];

/** Off the snake's own line: on the inner side of an upright one, or else on the outer, clear of the card. */
function placeBy({ snakes, width, height }: GameView, player: number, halfWidth: number): Cell {
  const { head, heading } = snakes[player];
  const { x, y } = head;
  if (heading === 'up' || heading === 'down')
    return { x: x + (x < width / 2 ? 1 : -1) * (1.2 + halfWidth), y };
  const isBelow = y < 2 || (y > height / 2 && y < height - 2);
  return { x: Math.max(1.5, Math.min(x, width - 2.5)), y: y + (isBelow ? 1.6 : -1.6) };
}

/** What a game of several snakes adds to the element: a match, names, patterns and a countdown. */
export class Versus {
  #match = new Match(0);
  #matchKey = '';
  /** Whom each snake of this round ran into. It can be told only in the move that it happens. */
  #culprits = new Map<number, number | undefined>();
  #round: GameView | undefined;
  #dressed: { plain: Theme; theme: Theme } | undefined;
  readonly #teams = make('div', 'teams');
  readonly #story = make('p', 'story');

  readonly #host: SnakeGameProps;

  constructor({ frame, host }: Shell) {
    this.#host = host;
    frame.querySelector('.hud')?.prepend(this.#teams);
    frame.querySelector('.result')?.before(this.#story);
  }

  dress(plain: Theme): Theme {
    if (this.#dressed?.plain !== plain) {
      this.#dressed = {
        plain,
        theme: { ...withPatterns(plain), css: (plain.css ?? '') + versusCss },
      };
    }
    return this.#dressed.theme;
  }

  hide(): void {
    this.#teams.hidden = this.#story.hidden = true;
    this.#matchKey = '';
  }

  /** Brings the match up to date, and returns what the rest of the element should say. */
  narrate(session: Session, state: PanelState): PanelState {
    const { game, pilots, people } = session.play;
    const text = { ...versusTexts[state.language], ...state.text };
    // Such as a replay: every round would be the same.
    const isOneRound = people.length === 0 && session.setup.seed !== undefined;
    this.#follow(session, isOneRound);
    const { wins, champion } = this.#match;
    const names = pilots.map((pilot, player) =>
      fill(isOneRound ? text.snake : pilot ? text.bot : text.player, { number: player + 1 }),
    );
    this.#showTeams(game, names, text, isOneRound ? 1 : WINS_NEEDED);
    const story = [...this.#culprits].map(([player, culprit]) =>
      fill(text[`${game.snakes[player].crash ?? 'self'}Story`], {
        name: names[player],
        other: names[culprit ?? -1] ?? text.aRival,
      }),
    );
    this.#story.hidden = game.status === 'playing';
    setText(this.#story, story.join('\n'));
    session.labels = this.#labels(session);

    const verdict =
      game.winner === undefined
        ? text.draw
        : fill(champion === undefined ? text.winsRound : text.winsMatch, {
            name: names[game.winner],
          });
    const isShared = people.length > 1;
    const halves = fill(text.halfEach, { name: names[people[0]], other: names[people[1]] });
    return {
      ...state,
      verdict,
      news: [...story, wins.join(' : ')].join(', '),
      isShared,
      text: {
        ...state.text,
        ...(!isOneRound && { again: champion === undefined ? text.nextRound : text.newMatch }),
        ...(isShared && { startByTouch: halves }),
      },
    };
  }

  #follow({ play: { game }, setup }: Session, isOneRound: boolean): void {
    const key = `${setup.key} ${seatsOf(this.#host)}`;
    if (key !== this.#matchKey || isOneRound) this.#match = new Match(game.snakes.length);
    if (game !== this.#round) this.#culprits = new Map();
    this.#matchKey = key;
    this.#round = game;
    this.#match.follow(game);
    game.snakes.forEach(({ alive }, player) => {
      if (!alive && !this.#culprits.has(player))
        this.#culprits.set(player, culpritOf(game, player));
    });
  }

  #showTeams({ snakes }: GameView, names: string[], text: VersusTexts, rounds: number): void {
    const chips = this.#match.wins.map((wins, player) => {
      const sign = patterns[player - 1]?.sign ?? '';
      const name = make('small', '', new Text(names[player]));
      const tally = make('span', '', new Text(`${sign} ${'★'.repeat(wins).padEnd(rounds, '☆')}`));
      Object.assign(tally, { role: 'img', ariaLabel: fill(text.roundsWon, { wins }) });
      const chip = make('p', snakes[player].alive ? 'team' : 'team out', name, tally);
      chip.style.setProperty('--_team', rivalColors[player - 1] ?? 'var(--_body)');
      return chip;
    });
    this.#teams.hidden = false;
    this.#teams.replaceChildren(...chips);
  }

  /** While the players wait: who is who, with their keys, and the seconds to go. */
  #labels({ play }: Session): Guides {
    const { game, people } = play;
    const hasKeys = people.length > 1 && !matchMedia('(pointer: coarse)').matches;
    const unit = Math.max(1, Math.min(game.width, game.height) / 22);
    return (colors) => {
      if (play.waiting === 0) return [];
      const tags = people.map((player, seat) => {
        const words = `${player + 1}${hasKeys && keyNames[seat] ? ` · ${keyNames[seat]}` : ''}`;
        return label(placeBy(game, player, hasKeys ? 2 * unit : 0), words, 0.7 * unit, colors);
      });
      const centre = { x: (game.width - 1) / 2, y: (game.height - 1) / 2 };
      return play.phase === 'running'
        ? [...tags, label(centre, `${Math.ceil(play.waiting * 3)}`, 3.5 * unit, colors)]
        : tags;
    };
  }
}
