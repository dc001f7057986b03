import type { PresetName } from '../engine/index.js';

/** What changes when moves are made, but never what they do. */
export interface Controls {
  /** How long a fatal move waits for a saving turn, playing alone. */
  readonly graceMs?: number;
  /** The share of a move's time that it takes while boost is held. */
  readonly boost?: number;
  /** Whether pressing the way the snake already heads makes an extra move. */
  readonly extraMove?: boolean;
  /** Whether the on-screen buttons show on every device. */
  readonly buttons?: boolean;
}

export const presetControls: Readonly<Record<PresetName, Controls>> = {
  standard: { graceMs: 100 },
  classic: {},
  arcade: {},
  garden: {},
  pocket: { boost: 0.4, buttons: true },
  dash: { extraMove: true },
};
