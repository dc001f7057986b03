import type { Cue } from './sound.js';

/** Milliseconds on, off, on and so on. */
const vibrations: Record<Cue, number[]> = {
  eat: [12],
  crash: [90],
  win: [40, 60, 40, 60, 160],
  best: [25, 50, 25],
};

/** A pentatonic scale, so that meals in a row make a tune. */
const SEMITONES = [0, 2, 4, 7, 9];

let sound: typeof import('./sound.js') | undefined;

export async function loadSound(): Promise<void> {
  sound = await import('./sound.js');
}

/** Call in a gesture: Safari starts audio only there, and stops it again for a phone call. */
export function unlockSound(): void {
  sound?.resume();
}

/** Silent until the sound has loaded. `note` counts up the scale. */
export function playSound(cue: Cue, note = 0): void {
  sound?.play(cue, SEMITONES[note % SEMITONES.length]);
}

/** Does nothing on a device that cannot vibrate, and before the first touch, when browsers object. */
export function vibrate(cue: Cue): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(vibrations[cue]);
}
