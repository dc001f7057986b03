// Importing ZzFX opens an audio context, so this module is loaded only once a game has started.
import { ZZFX } from 'zzfx';

export type Cue = 'eat' | 'crash' | 'win' | 'best';

interface Tune {
  /** In hertz, one after the other. */
  readonly notes: number[];
  readonly secondsANote: number;
  readonly release: number;
  /** How fast the pitch rises, or falls. */
  readonly slide?: number;
  readonly noise?: number;
}

const tunes: Record<Cue, Tune> = {
  eat: { notes: [440], secondsANote: 0.02, release: 0.09, slide: 9 },
  crash: { notes: [150], secondsANote: 0.04, release: 0.3, slide: -0.7, noise: 0.6 },
  best: { notes: [784, 988, 1319], secondsANote: 0.07, release: 0.2 },
  win: { notes: [523, 659, 784, 1047, 784, 1047, 1319], secondsANote: 0.11, release: 0.3 },
};

const TRIANGLE = 1;
const rendered = new Map<Cue, Float32Array>();

function render({ notes, secondsANote, release, slide = 0, noise = 0 }: Tune): Float32Array {
  const gap = Math.round(secondsANote * ZZFX.sampleRate);
  const voices = notes.map((hertz) =>
    ZZFX.buildSamples(
      0.8,
      0,
      hertz,
      0.005,
      secondsANote,
      release,
      TRIANGLE,
      1,
      slide,
      0,
      0,
      0,
      0,
      noise,
    ),
  );
  const mix = new Float32Array(gap * notes.length + voices[0].length);
  voices.forEach((voice, note) => {
    for (let at = 0; at < voice.length; at++) mix[note * gap + at] += voice[at];
  });
  return mix;
}

export function play(cue: Cue, semitonesUp: number): void {
  // A suspended context would save the sounds up, and play them all at once.
  if (ZZFX.audioContext.state !== 'running') return;
  const samples = rendered.get(cue) ?? render(tunes[cue]);
  rendered.set(cue, samples);
  ZZFX.playSamples([samples], 1, 2 ** (semitonesUp / 12));
}

export function resume(): void {
  if (ZZFX.audioContext.state !== 'running') ZZFX.audioContext.resume().catch(() => {});
}
