export * from './objective.js';
export * from './result.js';
