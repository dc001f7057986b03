let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen on, where the browser can and will. A refusal only means that it may dim. */
export function keepAwake(isWanted: boolean): void {
  if (isWanted) {
    lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  } else {
    lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }
}
