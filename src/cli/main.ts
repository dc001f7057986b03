#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { wholeNumber } from './arguments.js';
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

program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
