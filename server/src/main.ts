import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { findLeaderboard } from '../../src/boards/leaderboards.js';
import { eachValue, wholeNumber } from '../../src/cli/arguments.js';
import { exitOnClosedPipe, printable } from '../../src/cli/print.js';
import { DATABASE_FILE, Database } from './leaderboards/database.js';
import { serve } from './server.js';

const defaultData = fileURLToPath(new URL(/* @vite-ignore */ '../data', import.meta.url));

const program = new Command('npm run online --')
  .description('Serves Snake Arcade with rooms and leaderboards.')
  .option('-p, --port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 8421)
  .option('--host <address>', 'the address; 0.0.0.0 lets phones on your network in', '127.0.0.1')
  .option('--data <folder>', 'where the database is', defaultData)
  .option('--trust-proxy <number>', 'how many reverse proxies are in front', wholeNumber(0, 9), 0)
  .option('--allow-origin <origin>', 'a site elsewhere that may use this server', eachValue)
  .option(
    '--public-address <host[:port][/path]>',
    'with REDIS_URL: where browsers reach this process',
  )
  .action(serve);

/** A mistyped folder must not get an empty database. */
async function withDatabase(use: (database: Database) => Promise<void>): Promise<void> {
  const { data } = program.opts();
  if (!existsSync(join(data, DATABASE_FILE))) throw new Error(`there is no database in ${data}`);
  const database = await Database.open(data);
  await use(database).finally(() => database.close());
}

program
  .command('list')
  .description('print the top of a leaderboard, with the id of each entry')
  .argument(
    '[board]',
    'such as daily-2027-01-31 or level-pillars; without one, it prints the boards',
  )
  .option('--top <number>', 'how many entries', wholeNumber(1, 10_000), 100)
  .action((board: string | undefined, { top }: { top: number }) =>
    withDatabase(async (database) => {
      if (board === undefined) {
        for (const { board, total } of await database.boards()) console.log(`${board}: ${total}`);
        return;
      }
      if (!findLeaderboard(board)) throw new Error(`there is no leaderboard "${board}"`);
      const ranking = await database.ranking(board, undefined, top);
      console.log(`Entries on ${board}: ${ranking.total}`);
      for (const { id, place, name, score, moves } of ranking.top)
        console.log(
          printable(`id ${id}: place ${place}, score ${score} in ${moves} moves, ${name}`),
        );
    }),
  );

program
  .command('remove')
  .description('remove an entry')
  .argument('<id>', 'as list prints it', wholeNumber(1, Number.MAX_SAFE_INTEGER))
  .action((id: number) =>
    withDatabase(async (database) => {
      if (!(await database.removeEntry(id))) throw new Error(`there is no entry ${id}`);
      console.log(`Entry ${id} is removed.`);
    }),
  );

program
  .command('backup')
  .description('copy the database, also while the server runs')
  .argument('<file>')
  .action((file: string) =>
    withDatabase(async (database) => {
      if (existsSync(file)) throw new Error(`${file} exists already`);
      mkdirSync(dirname(file), { recursive: true });
      await database.backUp(file);
      console.log(printable(`The copy is ${file}.`));
    }),
  );

exitOnClosedPipe();
program.parseAsync().catch((error: Error) => program.error(`error: ${printable(error.message)}`));
