#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { version } from '../../package.json';
import { boardSize, jsonObject, wholeNumber } from './arguments.js';
import { bench } from './bench/bench.js';
import { exitOnClosedPipe, printable } from './print.js';
import { serve } from './serve.js';
import { verify } from './verify.js';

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
  .option('--json', 'print a JSON list, with one entry a file')
  .action(verify);

program
  .command('bench')
  .description('play a bot over many seeds, on all cores')
  .option(
    '--bot <name or file>',
    'a built-in bot, or a module whose default export is one',
    'autopilot',
  )
  .option(
    '--against <name or file>',
    'an opponent, on the standard board; each seed is played from both seats',
  )
  .option('--games <number>', 'how many games', wholeNumber(1, 1e7), 200)
  .option('--seed <number>', 'the first seed; the others follow it', wholeNumber(0, 2 ** 32), 1)
  .option('--size <width[xheight]>', 'the board (default: 10, or the preset’s)', boardSize)
  .option('--preset <name>', 'a preset’s rules, in place of length 1 with solid edges and tail')
  .option('--options <json>', 'any other of createGame’s options', jsonObject)
  .option('--jobs <number>', 'how many games at once', wholeNumber(1, 256), availableParallelism())
  .option('--timeout <seconds>', 'how long one move may take', wholeNumber(1, 3600), 5)
  .option('--save-worst <file>', 'write the worst game as a replay')
  .option('--json', 'print the result as JSON')
  .action(bench);

exitOnClosedPipe();
program.parseAsync().catch((error: Error) => program.error(`error: ${printable(error.message)}`));
