#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { botsByName } from '../bots/by-name.js';
import { MAX_PLAYERS } from '../engine/index.js';
import { boardSize, eachValue, jsonObject, onlyValue, seconds, wholeNumber } from './arguments.js';
import { bench } from './bench/bench.js';
import { exitOnClosedPipe, printable } from './print.js';
import { serve } from './serve.js';
import { tournament } from './tournament/tournament.js';
import { verify } from './verify.js';
import { watch } from './watch/watch.js';

const program = new Command('snake-arcade')
  .description('Serves Snake Arcade on this computer.')
  .version(version)
  .enablePositionalOptions()
  .option('-p, --port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 8420)
  .option('--host <address>', 'the address; 0.0.0.0 lets a phone on your network in', '127.0.0.1')
  .action(serve);

program
  .command('verify')
  .description('check level and replay files, and print what each holds')
  .argument('<file...>')
  .option(
    '--mode <file>',
    'a mode of your own that the files may name; repeat it for more',
    eachValue,
  )
  .option('--json', 'print a JSON list, with one entry a file')
  .action(verify);

/** Adds the options of every command that plays bots. */
function withGameOptions(command: Command): Command {
  return command
    .option('--seed <number>', 'the first seed; the others follow it', wholeNumber(0, 2 ** 32), 1)
    .option('--size <width[xheight]>', 'the board', boardSize)
    .option('--preset <name>', 'a preset’s rules')
    .option('--options <json>', 'any other of createGame’s options', jsonObject)
    .option('--mode <file>', 'a mode of your own to play with; repeat it for more', eachValue)
    .option('--timeout <seconds>', 'the time for one move (default: 5, or 0.5 over HTTP)', seconds)
    .addHelpText(
      'after',
      `
A bot is a JavaScript, TypeScript or Python file, the http:// address of a
Battlesnake bot, or one of ${Object.keys(botsByName).join(', ')}.
To show it by another name, write name=bot.`,
    );
}

/** Adds the options that every run of many games has. */
function withRunOptions(command: Command): Command {
  return withGameOptions(command)
    .option(
      '--jobs <number>',
      'how many games at once',
      wholeNumber(1, 256),
      availableParallelism(),
    )
    .option('--json', 'print the result as JSON');
}

const againstOption = (): Option =>
  new Option('--against <bot>', 'an opponent, on the standard board; repeat it for more').argParser(
    eachValue,
  );

withRunOptions(
  program
    .command('bench')
    .description('play a bot over many seeds, on all cores: by default alone on 10×10')
    .option('--bot <bot>', 'the bot to measure (default: autopilot)', onlyValue)
    .addOption(againstOption())
    .option('--games <number>', 'how many games', wholeNumber(1, 1e7), 200)
    .option('--save-worst <file>', 'write the worst game as a replay')
    .option(
      '--save-failed <folder>',
      'write each game that was not won, or had a fault, as a replay',
    ),
)
  .allowExcessArguments()
  .action((options, { args }) => {
    if (args.length > 0) throw new Error(`is "${args[0]}" the bot? Name it with --bot`);
    return bench(options);
  });

withRunOptions(
  program
    .command('tournament')
    .description('play bots against each other on the standard board, and rate them')
    .argument('<bot...>')
    .option('--games <number>', 'how many games each two bots meet in', wholeNumber(1, 1e5), 20)
    .option('--players <number>', 'snakes on a board', wholeNumber(2, MAX_PLAYERS), 2)
    .option('--save-replays <folder>', 'write each game as a replay'),
).action(tournament);

/** The options of `watch` that set up a game, which a replay has done already. */
const BOT_OPTIONS = ['bot', 'against', 'seed', 'size', 'preset', 'options', 'timeout'];

withGameOptions(
  program
    .command('watch')
    .description('show a replay, a folder of them, or a bot’s game in the browser')
    .argument('[path]', 'a replay, or a folder of replays')
    .option('--bot <bot>', 'play one game of this bot, as bench does, and show it', onlyValue)
    .addOption(againstOption())
    .option('--end', 'begin 20 moves before its end')
    .option('--move <number>', 'begin at this move', wholeNumber(0, 2 ** 32))
    .option('-p, --port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 0)
    .option('--no-open', 'only print the address'),
).action((path, options, command) => {
  const given = BOT_OPTIONS.find((name) => command.getOptionValueSource(name) === 'cli');
  if (path !== undefined && given)
    throw new Error(`--${given} is for a new game, not for "${path}"`);
  if (path === undefined && options.bot === undefined)
    throw new Error('name a replay, a folder of replays, or a bot with --bot');
  return watch(path, options);
});

exitOnClosedPipe();
program.parseAsync().catch((error: Error) => {
  const errors: Error[] = error instanceof AggregateError ? error.errors : [error];
  program.error(errors.map(({ message }) => `error: ${printable(message)}`).join('\n'));
});
