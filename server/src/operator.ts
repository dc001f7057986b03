// The operator's commands. They work while the server runs, and never migrate the database.

import { copyFileSync, existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { findLeaderboard } from '../../src/boards/leaderboards.js';
import { wholeNumber } from '../../src/cli/arguments.js';
import { printable } from '../../src/cli/print.js';
import { refusals, tidyName } from '../../src/online/protocol.js';
import { Database } from './leaderboards/database.js';
import { migrations } from './leaderboards/migrations.js';
import { Moderation } from './leaderboards/moderation.js';
import { Sqlite } from './leaderboards/sqlite.js';
import { NameFilter } from './names.js';

const id = wholeNumber(1, Number.MAX_SAFE_INTEGER);

function listBoard(sqlite: Sqlite, board: string | undefined, top: number): string[] {
  const database = new Database(sqlite);
  if (board === undefined) return database.boards().map(({ board, total }) => `${board}: ${total}`);
  if (!findLeaderboard(board)) throw new Error(`there is no leaderboard "${board}"`);
  const ranking = database.ranking(board, undefined, top);
  const lines = ranking.top.map(({ id, place, name, score, moves }) => {
    const time = new Moderation(sqlite).timeOf(id);
    return `id ${id}: place ${place}, score ${score} in ${moves} moves, ${time ? `${time} UTC, ` : ''}${name}`;
  });
  return [`Entries on ${board}: ${ranking.total}`, ...lines];
}

export function addOperatorCommands(program: Command): void {
  /** Prints the lines that `use` returns. */
  function withFile(use: (sqlite: Sqlite) => string[]): void {
    const sqlite = Sqlite.openExisting(program.opts().data);
    try {
      for (const line of use(sqlite)) console.log(printable(line));
    } finally {
      sqlite.close();
    }
  }

  const withDatabase = (use: (sqlite: Sqlite) => string[]): void =>
    withFile((sqlite) => {
      if (sqlite.version === migrations.length) return use(sqlite);
      throw new Error(
        sqlite.version < migrations.length
          ? 'the database is from an earlier release: start this server once, which migrates it'
          : 'the database is from a newer Snake Arcade: use that server’s commands',
      );
    });

  const moderate = (use: (moderation: Moderation) => string): void =>
    withDatabase((sqlite) => [use(new Moderation(sqlite))]);

  program
    .command('list')
    .description('print the top of a leaderboard, with the id of each entry')
    .argument(
      '[board]',
      'such as daily-2027-01-31 or level-pillars; without one, it prints the boards',
    )
    .option('--top <number>', 'how many entries', wholeNumber(1, 10_000), 100)
    .action((board, { top }) => withDatabase((sqlite) => listBoard(sqlite, board, top)));

  program
    .command('remove')
    .description('remove an entry, and keep its player off that board')
    .argument('<id>', 'as list prints it', id)
    .action((entry) =>
      moderate(
        (moderation) =>
          `Entry ${entry} is removed, and ${moderation.remove(entry)} is kept off its board.`,
      ),
    );

  program
    .command('rename')
    .description('give an entry’s player a name that they cannot change')
    .argument('<id>', 'as list prints it', id)
    .argument('<name>')
    .action((entry, typed) => {
      const name = tidyName(typed);
      if (name === '') throw new Error(refusals.badName);
      moderate((moderation) => `${moderation.rename(entry, name)} is now ${name}.`);
    });

  program
    .command('ban')
    .description('remove an entry’s player with all their entries, for good')
    .argument('<id>', 'as list prints it', id)
    .action((entry) => moderate((moderation) => `${moderation.ban(entry)} is banned.`));

  program
    .command('bans')
    .description('print who is banned, or kept off a board')
    .action(() =>
      withDatabase((sqlite) =>
        new Moderation(sqlite)
          .bans()
          .map(
            ({ id, date, board, name }) =>
              `ban ${id}: since ${date}, from ${board ?? 'all boards'}, ${name}`,
          ),
      ),
    );

  program
    .command('unban')
    .description('lift a ban')
    .argument('<ban>', 'its number, as bans prints it', id)
    .action((ban) => moderate((moderation) => `The ban of ${moderation.unban(ban)} is lifted.`));

  program
    .command('backup')
    .description('copy the database and the blocked words, also while the server runs')
    .argument('<file>')
    .action((file) =>
      withFile((sqlite) => {
        if (existsSync(file)) throw new Error(`${file} exists already`);
        sqlite.backUp(file);
        const words = new NameFilter(program.opts().data).file;
        if (!existsSync(words)) return [`The copy is ${file}.`];
        const wordsCopy = `${file}.${basename(words)}`;
        copyFileSync(words, wordsCopy);
        return [`The copies are ${file} and ${wordsCopy}.`];
      }),
    );
}
