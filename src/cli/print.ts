/** Escapes what a terminal would obey or hide, so that a name or a message from a file stays text. */
export function printable(text: string): string {
  const escaped = (sign: string): string =>
    `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, escaped);
}

/** The same escapes are JSON's own, so the data is unchanged. */
export function printJson(data: unknown): void {
  console.log(JSON.stringify(data, null, 2).split('\n').map(printable).join('\n'));
}

const FAULTS_SHOWN = 20;

export function faultLines(faults: readonly string[]): string[] {
  const more = faults.length - FAULTS_SHOWN;
  const rest = more > 0 ? [`and ${more} more, which --json lists`] : [];
  return [...faults.slice(0, FAULTS_SHOWN), ...rest].map((line) => `fault   ${line}`);
}

/** Ends the command quietly once its reader has gone, as `head` does after its lines. */
export function exitOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
      process.exit();
    });
  }
}

/** The exit code of a run that had faults, unless it has one already. */
export function exitWithFailure(): void {
  process.exitCode ||= 1;
}
