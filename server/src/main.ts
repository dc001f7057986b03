import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { eachValue, wholeNumber } from '../../src/cli/arguments.js';
import { exitOnClosedPipe, printable } from '../../src/cli/print.js';
import { addOperatorCommands } from './operator.js';
import { serve } from './server.js';

const defaultData = fileURLToPath(
  new URL(/* @vite-ignore */ import.meta.env.DATA_FOLDER, import.meta.url),
);

const program = new Command(import.meta.env.COMMAND)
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
  .option(
    '--metrics-port <number>',
    'the port of /metrics, for Prometheus',
    wholeNumber(0, 65535),
    9421,
  )
  .option('--metrics-host <address>', 'its address', '127.0.0.1')
  .option(
    '--keep-days <number>',
    'how long a closed daily keeps all its replays',
    wholeNumber(0, 36_500),
    30,
  )
  .option('--no-name-filter', 'refuse only the names in your own blocked-words.txt')
  .allowExcessArguments()
  .action((options, { args }) => {
    if (args.length > 0) throw new Error(`there is no command "${args[0]}": --help lists them`);
    return serve(options);
  });

addOperatorCommands(program);
for (const command of program.commands) command.allowExcessArguments(false);
exitOnClosedPipe();
program.parseAsync().catch((error: Error) => program.error(`error: ${printable(error.message)}`));
