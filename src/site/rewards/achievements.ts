import {
  Apple,
  Blend,
  Blocks,
  Bomb,
  Bot,
  CalendarCheck,
  CalendarHeart,
  ChefHat,
  Construction,
  Crown,
  Flame,
  Gem,
  Grid3x3,
  type IconNode,
  Infinity as InfinityIcon,
  KeyRound,
  Medal,
  Moon,
  MountainSnow,
  Music,
  Package,
  PencilRuler,
  Plane,
  RotateCw,
  Ruler,
  Sailboat,
  Scan,
  ShieldCheck,
  Skull,
  Spline,
  Star,
  Sword,
  Swords,
  Timer,
  Trees,
  Trophy,
  Utensils,
  Zap,
} from 'lucide';
import { type CampaignId, campaignIds } from '../../boards/campaign.js';
import type { FruitName, SkinName } from '../../canvas/index.js';
import { MAX_PLAYERS, modeNames, presetNames } from '../../engine/index.js';
import { placeIn } from '../../objective/index.js';
import type { Figures } from '../../storage/rewards.js';
import type { GameFacts } from './facts.js';

/** All that the player has done so far. */
export interface Standing {
  readonly stars: number;
  readonly goldDays: number;
  readonly longestStreak: number;
  readonly levelsKept: number;
  readonly figures: Figures;
  starsOn(id: CampaignId): number;
  /** Whether an award is stored. */
  has(id: string): boolean;
}

/** One is earned in a single game, or else counts up over time. */
export interface Achievement {
  readonly icon: IconNode;
  /** An arena has food without end, so it earns only these, and no other game does. */
  readonly isOfArena?: boolean;
  /** `rivals` are the bots that a lone person played against. */
  inGame?(facts: GameFacts, rivals: readonly string[]): boolean;
  progress?(standing: Standing): [done: number, needed: number];
}

const eats =
  (foods: number) =>
  ({ game }: GameFacts): boolean =>
    game.snakes[0].meals >= foods;
const moments =
  (kind: string, count: number) =>
  (facts: GameFacts): boolean =>
    (facts.moments.get(kind) ?? 0) >= count;
const modesTried = ({ has }: Standing): number =>
  modeNames.filter((name) => has(`mode-${name}`)).length;

/** One from a link may be smaller or shorter, and one that is given up has not ended. */
const isFullRound = ({ snakes, status, elapsedMs }: GameFacts['game']): boolean =>
  snakes.length === MAX_PLAYERS && status !== 'playing' && elapsedMs >= 180_000;

function bitesItsTail({ game }: GameFacts): boolean {
  const [snake] = game.snakes;
  const hit = game.next(snake.head, snake.facing);
  const tip = snake.cells().slice(-3);
  return (
    snake.crash === 'self' &&
    snake.length >= 20 &&
    tip.some(({ x, y }) => x === hit?.x && y === hit.y)
  );
}

/** Their names are stored. */
export const achievements = {
  snack: { icon: Apple, inGame: eats(10) },
  feast: { icon: Utensils, inGame: eats(50) },
  banquet: { icon: ChefHat, inGame: eats(100) },
  noRoomLeft: {
    icon: Grid3x3,
    inGame: ({ game }) =>
      game.winner === 0 &&
      game.snakes.length === 1 &&
      game.openCells >= 64 &&
      game.snakes[0].length >= game.openCells,
  },
  sprinter: {
    icon: Timer,
    inGame: ({ splits, rules, game }) =>
      rules.foodCount === 1 &&
      game.openCells >= 240 &&
      splits.some(({ mark, ms }) => mark === 25 && ms <= 50_000),
  },
  scales: { icon: Music, inGame: ({ quickMealsInARow }) => quickMealsInARow >= 10 },
  daredevil: { icon: Zap, inGame: ({ nearMisses }) => nearMisses >= 15 },
  fourCorners: { icon: Scan, inGame: ({ corners }) => corners.size === 4 },
  rightMinded: { icon: RotateCw, inGame: ({ mealsTurningRight }) => mealsTurningRight >= 10 },
  thrifty: { icon: Ruler, inGame: ({ mealsInFewTurns }) => mealsInFewTurns >= 10 },
  hardBoiled: {
    icon: Flame,
    inGame: (facts) => facts.rules.difficulty === 'hard' && eats(30)(facts),
  },
  ouroboros: { icon: InfinityIcon, inGame: bitesItsTail },
  tourist: {
    icon: Plane,
    progress: ({ has }) => [
      presetNames.filter((name) => has(`game-${name}`)).length,
      presetNames.length,
    ],
  },
  sampler: { icon: Blocks, progress: (standing) => [modesTried(standing), 6] },
  connoisseur: { icon: Gem, progress: (standing) => [modesTried(standing), modeNames.length] },
  blender: {
    icon: Blend,
    inGame: (facts) => modeNames.filter((name) => facts.rules[name]).length >= 3 && eats(15)(facts),
  },
  demolition: { icon: Bomb, inGame: moments('blast', 10) },
  needle: { icon: Spline, inGame: moments('thread', 15) },
  locksmith: { icon: KeyRound, inGame: moments('key', 20) },
  ironStomach: { icon: Skull, inGame: moments('poison', 5) },
  nightOwl: { icon: Moon, inGame: (facts) => facts.rules.darkness === true && eats(30)(facts) },
  mover: { icon: Package, inGame: moments('unpack', 12) },
  duellist: { icon: Swords, inGame: ({ game }, rivals) => game.winner === 0 && rivals.length > 0 },
  giantSlayer: {
    icon: Bot,
    inGame: ({ game }, rivals) =>
      game.winner === 0 && rivals.some((name) => name === 'hard' || name === 'expert'),
  },
  podium: {
    icon: Trophy,
    isOfArena: true,
    inGame: ({ game }) => placeIn(game, 0).rank <= 3 && isFullRound(game),
  },
  kingOfTheHill: {
    icon: MountainSnow,
    isOfArena: true,
    inGame: ({ game }) => game.winner === 0 && isFullRound(game),
  },
  usurper: { icon: Sword, isOfArena: true, inGame: moments('crown', 1) },
  roadblock: {
    icon: Construction,
    isOfArena: true,
    inGame: (facts) =>
      (facts.moments.get('knockout') ?? 0) + (facts.moments.get('crown') ?? 0) >= 12,
  },
  untouchable: {
    icon: ShieldCheck,
    isOfArena: true,
    inGame: ({ game, crashes }) => isFullRound(game) && crashes === 0 && game.snakes[0].score >= 50,
  },
  castaway: { icon: Sailboat, progress: ({ starsOn }) => [Math.min(1, starsOn('lighthouse')), 1] },
  champion: {
    icon: Crown,
    progress: ({ starsOn }) => [
      campaignIds.filter((id) => starsOn(id) > 0).length,
      campaignIds.length,
    ],
  },
  stargazer: { icon: Star, progress: ({ stars }) => [stars, 100] },
  goldenDay: { icon: Medal, progress: ({ goldDays }) => [goldDays, 1] },
  regular: { icon: CalendarCheck, progress: ({ longestStreak }) => [longestStreak, 7] },
  devoted: { icon: CalendarHeart, progress: ({ longestStreak }) => [longestStreak, 30] },
  harvest: { icon: Trees, progress: ({ figures }) => [figures.foods, 1000] },
  architect: { icon: PencilRuler, progress: ({ levelsKept }) => [levelsKept, 1] },
} satisfies Record<string, Achievement>;

export type AchievementId = keyof typeof achievements;

export const achievementIds = Object.keys(achievements) as AchievementId[];

/** What each skin or fruit takes: so many stars, or an achievement. The others are open from the start. */
export const prices: Partial<Record<SkinName | FruitName, number | AchievementId>> = {
  rainbow: 'scales',
  panda: 10,
  coral: 30,
  melon: 'feast',
  frost: 60,
  lava: 'demolition',
  galaxy: 'nightOwl',
  robot: 'giantSlayer',
  dragon: 'champion',
  gold: 'noRoomLeft',
  grapes: 5,
  watermelon: 20,
  peach: 'goldenDay',
  pineapple: 'sampler',
  blueberries: 'regular',
};
