export type Cue = 'eat' | 'crash' | 'win' | 'best';

interface Tune {
  /** In hertz, one after the other. */
  readonly notes: number[];
  readonly secondsANote: number;
  /** How long each note takes to die away. */
  readonly release: number;
  /** The factor by which each note's pitch rises or falls meanwhile. */
  readonly slide?: number;
  readonly wave?: OscillatorType;
}

const tunes: Record<Cue, Tune> = {
  eat: { notes: [440], secondsANote: 0.02, release: 0.1, slide: 2 },
  crash: { notes: [150], secondsANote: 0.04, release: 0.3, slide: 0.3, wave: 'sawtooth' },
  best: { notes: [784, 988, 1319], secondsANote: 0.07, release: 0.2 },
  win: { notes: [523, 659, 784, 1047, 784, 1047, 1319], secondsANote: 0.11, release: 0.3 },
};

/** Milliseconds on, off, on and so on. */
const vibrations: Record<Cue, number[]> = {
  eat: [12],
  crash: [90],
  win: [40, 60, 40, 60, 160],
  best: [25, 50, 25],
};

/** A pentatonic scale, so that meals in a row make a tune. */
const SEMITONES = [0, 2, 4, 7, 9];
const VOLUME = 0.24;

let context: AudioContext | undefined;
/** The games that are running with sound, and the notes that have not died away. */
const users = new Set<object>();

/** A running context keeps a phone's audio hardware awake, so it rests whenever it can. */
function restIfUnused(): void {
  if (users.size === 0 && context?.state === 'running') context.suspend();
}

/** Call in a gesture: Safari starts audio only there, and stops it again for a phone call. */
export function unlockSound(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  // It is refused outside a gesture, and tried again in the next.
  if (context.state !== 'running') context.resume().then(restIfUnused, () => {});
}

/** Says whether a game may want a sound at any moment. */
export function setSoundInUse(game: object, isInUse: boolean): void {
  if (isInUse === users.has(game)) return;
  if (isInUse) {
    users.add(game);
    unlockSound();
  } else {
    users.delete(game);
    restIfUnused();
  }
}

/** `step` counts up the scale. */
export function playSound(cue: Cue, step = 0): void {
  // A suspended context would save the sounds up, and play them all at once.
  if (context?.state !== 'running') return;
  const { notes, secondsANote, release, slide = 1, wave = 'triangle' } = tunes[cue];
  for (const [index, hertz] of notes.entries()) {
    const start = context.currentTime + index * secondsANote;
    const end = start + secondsANote + release;
    const pitch = hertz * 2 ** (SEMITONES[step % SEMITONES.length] / 12);
    const note = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context, { gain: 0 });
    note.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * slide, end);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.005)
      .setValueAtTime(VOLUME, start + secondsANote)
      .linearRampToValueAtTime(0, end);
    note.connect(volume).connect(context.destination);
    users.add(note);
    note.onended = () => setSoundInUse(note, false);
    note.start(start);
    note.stop(end);
  }
}

/** Does nothing on a device that cannot vibrate, and before the first touch, when browsers object. */
export function vibrate(cue: Cue): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(vibrations[cue]);
}
