import { expect, test } from 'vitest';
import { SnakeGame } from './vue.js';

test.each(['sound', 'vibrate', 'stepwise', 'guideSounds', 'speech', 'showPlan', 'autopilot'])(
  'Vue takes a bare %s for true',
  (name) => {
    expect([SnakeGame.props[name]].flat()).toContain(Boolean);
  },
);
