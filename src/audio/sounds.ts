/** `eat`, `nearMiss`, `crash`, `win`, `best`, `wall`, or the kind of a mode's moment. */
export type Cue = string;

/** One line of a sound. */
export interface Voice {
  /** In hertz, one after the other. */
  readonly notes: number[];
  readonly secondsANote: number;
  /** How long each note takes to die away. */
  readonly release: number;
  /** The factor by which each note's pitch rises or falls meanwhile. */
  readonly slide?: number;
  readonly wave?: OscillatorType;
  /** As a share of the full volume. */
  readonly loudness?: number;
}

const chime = (notes: number[], secondsANote = 0.06, loudness = 0.5): Voice => ({
  notes,
  secondsANote,
  release: 0.14,
  loudness,
});

const sweep = (
  hertz: number,
  slide: number,
  release: number,
  loudness = 0.45,
  wave: OscillatorType = 'sine',
): Voice => ({ notes: [hertz], secondsANote: 0.01, release, slide, wave, loudness });

const knock = (notes: number[], loudness = 0.3): Voice => ({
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

  crumble: [knock([180, 140, 95], 0.2)],
  key: [chime([1568, 2093], 0.05, 0.35)],
  unlock: [knock([700, 1000], 0.18)],
  push: [sweep(95, 0.8, 0.09, 0.35, 'sawtooth')],
  hop: [sweep(220, 3, 0.18)],
  unpack: [knock([320, 240]), chime([659, 880])],
  warpOut: [sweep(260, 7, 0.28)],
  shatter: [chime([2637, 2093, 3136], 0.025, 0.2)],
  bounce: [sweep(520, 1.5, 0.05, 0.12)],
  pull: [sweep(330, 1.7, 0.07, 0.14, 'sawtooth')],
  thread: [sweep(880, 2, 0.1, 0.35)],
  meet: [chime([1175, 1568, 1175], 0.05, 0.3)],
  poison: [{ ...chime([415, 392, 370, 349], 0.09), slide: 0.85, wave: 'square', loudness: 0.25 }],
  fuse: [knock([1900, 2300, 1900, 2300], 0.1)],
  blast: [sweep(120, 0.25, 0.45, 0.7, 'sawtooth'), sweep(70, 0.5, 0.4, 0.5, 'square')],
  petrify: [sweep(130, 0.55, 0.3, 0.25, 'square')],
  arrow: [knock([620, 930], 0.2)],
  flare: [sweep(660, 3, 0.35, 0.25)],
  slow: [sweep(880, 0.3, 0.6)],
  ghost: [{ ...chime([440, 622, 440, 622], 0.09, 0.35), wave: 'sine', slide: 1.1 }],
  shed: [knock([1500, 1200], 0.2)],
  double: [chime([988, 1319, 988, 1319], 0.05)],
  growl: [{ ...knock([82, 73, 87, 65], 0.4), wave: 'sawtooth', secondsANote: 0.08 }],
  exitOpens: [chime([523, 784, 1047, 1568], 0.09)],
  flip: [sweep(300, 3, 0.14), sweep(900, 0.33, 0.3, 0.3)],
};

/** Milliseconds on, off, on and so on. */
export const vibrations: Partial<Record<Cue, number[]>> = {
  eat: [12],
  nearMiss: [6],
  crash: [90],
  win: [40, 60, 40, 60, 160],
  best: [25, 50, 25],
  blast: [60],
  poison: [20, 30, 20, 30, 20],
  growl: [30, 40, 30],
};
