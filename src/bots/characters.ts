/** All that sets one bot of an arena apart from another. Those from 0 to 1 are chances. */
export interface Character {
  readonly name: 'grazer' | 'hunter' | 'scavenger' | 'rookie' | 'challenger' | 'racer';
  /** In steps: how far it sees food and prey. */
  readonly sight: number;
  /** How many cells of room it looks for before it turns. */
  readonly foresight: number;
  /** How much nearer a crashed snake's remains seem to it than plain food. */
  readonly greed: number;
  /** That it is in the mood to cut off any snake, and to go for the leader. */
  readonly hunting: number;
  readonly ambition: number;
  /** That it dashes, on a move where that would gain something. */
  readonly dashing: number;
  /** How much it keeps away from heads, and from what lies just ahead. */
  readonly caution: number;
  /** That it crashes anyway, after it has stopped short of a crash. */
  readonly surprise: number;
  /** That it goes straight on without thinking. */
  readonly lapse: number;
}

const usual = {
  sight: 12,
  foresight: 16,
  greed: 2,
  hunting: 0.05,
  ambition: 0.15,
  dashing: 0.05,
  caution: 1,
  surprise: 0.55,
  lapse: 0.25,
};

const rookie: Character = {
  ...usual,
  name: 'rookie',
  sight: 4,
  foresight: 3,
  ambition: 0,
  caution: 0.3,
  surprise: 0.75,
  lapse: 0.6,
};

/** A seat has the one of its number, round and round. A newcomer should have some to beat. */
export const characters: readonly Character[] = [
  {
    ...usual,
    name: 'grazer',
    sight: 5,
    hunting: 0,
    ambition: 0,
    dashing: 0,
    greed: 1,
    surprise: 0.7,
    lapse: 0.6,
  },
  { ...usual, name: 'hunter', hunting: 0.9, ambition: 0.2, dashing: 0.2, surprise: 0.55 },
  rookie,
  { ...usual, name: 'scavenger', greed: 4, dashing: 0.2, surprise: 0.65 },
  { ...usual, name: 'challenger', ambition: 0.7, dashing: 0.3, foresight: 24 },
  rookie,
  {
    ...usual,
    name: 'racer',
    hunting: 0.3,
    dashing: 0.8,
    caution: 0.4,
    foresight: 8,
    surprise: 0.7,
  },
];
