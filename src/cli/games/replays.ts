import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { PresetName } from '../../engine/index.js';
import { prettyJson } from '../../formats/document.js';
import { type PackedRecord, unpackRecord } from '../../formats/record.js';
import { replayData } from '../../formats/replay.js';
import { exitWithFailure, printable } from '../print.js';
import type { Played, RunConfig } from './messages.js';

/** For a run that keeps records. The bots go by their names and faults. */
export function replayOf(
  { record, seats, faults }: Played,
  { entrants }: RunConfig,
  preset: PresetName = 'standard',
): object {
  const names = seats.map((entrant, player) => {
    const fault = faults.find((one) => one.isFatal && one.player === player);
    return entrants[entrant].name + (fault ? ` (${fault.kind})` : '');
  });
  return replayData({ record: unpackRecord(record as PackedRecord), preset, names });
}

/** A game that cannot be saved is reported, and costs the run nothing else. */
export function saveReplay(
  file: string,
  played: Played,
  config: RunConfig,
  preset: PresetName | undefined,
): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, prettyJson(replayOf(played, config, preset)));
    return true;
  } catch (error) {
    console.error(printable(`error: cannot save ${file}: ${(error as Error).message}`));
    exitWithFailure();
    return false;
  }
}
