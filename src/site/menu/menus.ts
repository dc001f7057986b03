// The pages of the menu. The first game needs none of them, so they load when one is opened.
export { levelsMenu } from './levels.js';
export { modesMenu } from './modes.js';
export { replaysMenu } from './replays.js';
export { rewardsMenu } from './rewards.js';
export { scoresMenu } from './scores.js';
export { settingsMenu } from './settings.js';
export { styleMenu } from './style.js';
export { versusMenu } from './versus.js';
