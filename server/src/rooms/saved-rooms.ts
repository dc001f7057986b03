// The rooms as a process leaves them for the one that follows it.
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import * as v from 'valibot';
import { log } from '../log.js';
import { reportError } from '../metrics.js';
import { savedRoomSchema } from './room.js';
import type { Rooms } from './rooms.js';

const FORMAT = 'snake-rooms/1';
/** As long as an empty room waits. */
const KEEP_MS = 10 * 60_000;

const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), savedAt: v.number(), rooms: v.array(savedRoomSchema) }),
);

export async function saveRooms(rooms: Rooms, file: string): Promise<void> {
  const saved = rooms.all.filter(({ hasExpired }) => !hasExpired).map((room) => room.save());
  if (saved.length === 0) return;
  try {
    const text = JSON.stringify({ format: FORMAT, savedAt: Date.now(), rooms: saved });
    await writeFile(`${file}.partial`, text, { mode: 0o600 });
    await rename(`${file}.partial`, file);
  } catch (error) {
    reportError(error, 'the rooms cannot be saved');
  }
}

export async function restoreRooms(rooms: Rooms, file: string): Promise<void> {
  const text = await readFile(file, 'utf8').catch(() => undefined);
  if (text === undefined) return;
  await rm(file, { force: true });
  const { success, output } = v.safeParse(fileSchema, text);
  if (!success) log.warn('the saved rooms cannot be read, and are dropped');
  else if (Date.now() - output.savedAt < KEEP_MS) rooms.restore(output.rooms);
}
