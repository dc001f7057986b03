import type { Voice } from './sounds.js';

/** Two octaves of a pentatonic scale, which quick meals climb. */
const SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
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

/** `step` counts up the scale, and stays on its top note. */
export function playSound(voices: readonly Voice[], step = 0): void {
  // A suspended context would save the sounds up, and play them all at once.
  if (context?.state !== 'running') return;
  const semitones = SEMITONES[Math.min(step, SEMITONES.length - 1)];
  for (const voice of voices) playVoice(context, voice, 2 ** (semitones / 12));
}

function playVoice(context: AudioContext, voice: Voice, pitchFactor: number): void {
  const { notes, secondsANote, release, slide = 1, wave = 'triangle', loudness = 1, pan } = voice;
  for (const [index, hertz] of notes.entries()) {
    const start = context.currentTime + index * secondsANote;
    const end = start + secondsANote + release;
    const pitch = hertz * pitchFactor;
    const note = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context, { gain: 0 });
    note.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * slide, end);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME * loudness, start + 0.005)
      .setValueAtTime(VOLUME * loudness, start + secondsANote)
      .linearRampToValueAtTime(0, end);
    const output = pan ? volume.connect(new StereoPannerNode(context, { pan })) : volume;
    note.connect(volume);
    output.connect(context.destination);
    users.add(note);
    note.onended = () => setSoundInUse(note, false);
    note.start(start);
    note.stop(end);
  }
}

/** Does nothing on a device that cannot vibrate, and before the first touch, when browsers object. */
export function vibrate(pattern: number[]): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
