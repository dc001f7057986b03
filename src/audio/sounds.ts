/** `eat`, `nearMiss`, `crash`, `win`, `best`, `wall`, or the kind of a mode's moment. */
export type Cue = string;

/** One line of a sound. */
export interface Voice {
  /** In hertz, one after the other. */
  readonly notes: readonly number[];
  readonly secondsANote: number;
  /** How long each note takes to die away. */
  readonly release: number;
  /** The factor by which each note's pitch rises or falls meanwhile. */
  readonly slide?: number;
  readonly wave?: OscillatorType;
  /** As a share of the full volume. */
  readonly loudness?: number;
  /** From -1 in the left ear to 1 in the right. */
  readonly pan?: number;
}

export const chime = (notes: number[], secondsANote = 0.06, loudness = 0.5): Voice => ({
  notes,
  secondsANote,
  release: 0.14,
  loudness,
});

export const sweep = (
  hertz: number,
  slide: number,
  release: number,
  loudness = 0.45,
  wave: OscillatorType = 'sine',
): Voice => ({ notes: [hertz], secondsANote: 0.01, release, slide, wave, loudness });

export const knock = (notes: number[], loudness = 0.3): Voice => ({
  notes,
  secondsANote: 0.045,
  release: 0.03,
  slide: 0.6,
  wave: 'square',
  loudness,
});

export const sounds: Partial<Record<Cue, Voice[]>> = {
  // A gulp, and a bell whose pitch is clear enough to hear the scale in.
  eat: [sweep(196, 2, 0.06, 0.6), chime([523], 0.03, 0.8)],
  nearMiss: [sweep(1400, 0.35, 0.11, 0.3)],
  crash: [sweep(150, 0.3, 0.22, 0.7, 'sawtooth'), { ...chime([392, 330, 262], 0.13), slide: 0.94 }],
  best: [chime([784, 988, 1319, 1568], 0.07, 0.7)],
  win: [chime([523, 659, 784, 1047, 784, 1047, 1319], 0.11, 0.7), chime([131, 196, 262], 0.33)],
  wall: [knock([110])],
};

/** Milliseconds on, off, on and so on. */
export const vibrations: Partial<Record<Cue, number[]>> = {
  eat: [12],
  nearMiss: [6],
  crash: [90],
  win: [40, 60, 40, 60, 160],
  best: [25, 50, 25],
};
