import cycleBot from './cycle-bot.js';

export default (game) => {
  const bot = cycleBot(game);
  return { next: async () => bot.next() };
};
