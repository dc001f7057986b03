// Q-learning: a snake that knows nothing teaches itself to eat, in 256 games at once.
//   node examples/bots/learn.js
//   npx snake-arcade watch --bot agent.mjs
import { writeFileSync } from 'node:fs';
import { cellCodes, createEnv } from 'snake-arcade/env';

const FILE = process.argv[2] ?? 'agent.mjs';
const ROUNDS = 6;
const STEPS_A_ROUND = 1500;
const LEARNING_RATE = 0.02;
const DISCOUNT = 0.9;

/** From anywhere on a board of 10×10, this window shows all of it. */
const OBSERVATION = { observation: 'window', radius: 9 };
const STATES = 3 * 3 * 4 * 2 ** 4;

/** What the agent goes by, as one number: on which side the food is, its heading, and which ways are safe. */
function stateOf(observation, mask, heading) {
  const { radius } = OBSERVATION;
  const side = 2 * radius + 1;
  const food = observation.indexOf(cellCodes.food);
  const across = food < 0 ? 0 : Math.sign((food % side) - radius);
  const down = food < 0 ? 0 : Math.sign(Math.floor(food / side) - radius);
  return mask.reduce(
    (state, isSafe) => state * 2 + isSafe,
    ((across + 1) * 3 + down + 1) * 4 + heading,
  );
}

const env = createEnv({ count: 256, options: { width: 10, height: 10 }, seed: 1, ...OBSERVATION });

const statesOf = ({ observations, masks, headings }) =>
  Array.from(headings, (heading, agent) =>
    stateOf(
      observations.subarray(agent * env.size, (agent + 1) * env.size),
      masks.subarray(agent * 4, (agent + 1) * 4),
      heading,
    ),
  );

/** For each state and action, the reward to come, as far as it has been learned. */
const table = Array.from({ length: STATES }, () => [0, 0, 0, 0]);
const bestOf = (worths) => worths.indexOf(Math.max(...worths));

let states = statesOf(env.reset());
for (let round = 0; round < ROUNDS; round++) {
  const chanceOfRandomMove = 0.3 ** round;
  let episodes = 0;
  let points = 0;
  for (let count = 0; count < STEPS_A_ROUND; count++) {
    const actions = states.map((state) =>
      Math.random() < chanceOfRandomMove ? Math.floor(Math.random() * 4) : bestOf(table[state]),
    );
    const step = env.step(actions);
    const nextStates = statesOf(step);
    for (const [agent, action] of actions.entries()) {
      // The step that begins an episode plays no action, so it teaches nothing.
      if (!step.acted[agent]) continue;
      const toCome = step.terminated[agent] ? 0 : Math.max(...table[nextStates[agent]]);
      const worths = table[states[agent]];
      worths[action] += LEARNING_RATE * (step.rewards[agent] + DISCOUNT * toCome - worths[action]);
      if (step.terminated[agent] || step.truncated[agent]) {
        episodes++;
        points += step.scores[agent];
      }
    }
    states = nextStates;
  }
  console.log(`round ${round + 1}: ${(points / episodes).toFixed(1)} points a game`);
}

writeFileSync(
  FILE,
  `import { agentBot, cellCodes } from 'snake-arcade/env';

const OBSERVATION = ${JSON.stringify(OBSERVATION)};
const ACTIONS = [${table.map(bestOf)}];

${stateOf}

export default agentBot((...sight) => ACTIONS[stateOf(...sight)], OBSERVATION);
`,
);
console.log(`Saved. To watch it play: npx snake-arcade watch --bot ${FILE}`);
