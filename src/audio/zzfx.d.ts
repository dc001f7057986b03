declare module 'zzfx' {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    readonly sampleRate: number;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: ArrayLike<number>[], volume?: number, rate?: number): unknown;
  };
}
