export type Cue = 'eat' | 'crash' | 'win' | 'best';

/** Milliseconds on, off, on and so on. */
const vibrations: Record<Cue, number[]> = {
  eat: [12],
  crash: [90],
  win: [40, 60, 40, 60, 160],
  best: [25, 50, 25],
};

/** Does nothing on a device that cannot vibrate, and before the first touch, when browsers object. */
export function vibrate(cue: Cue): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibrations[cue]);
}
