import { isDeepStrictEqual } from 'node:util';
import { resolveRules } from 'snake-arcade';
import { FormatError, type Replay, readReplay } from 'snake-arcade/replay';
import { options } from '../../options';

const MAX_BYTES = 200_000;
const MAX_MOVES = 100_000;
const rules = resolveRules(options);

class Refusal extends Error {}

/** Runs before any move is played, so a file with costly rules costs nothing. */
function check({ record }: Replay): void {
  if (!isDeepStrictEqual(record.rules, rules)) throw new Refusal('these are not our rules');
  if (record.moves > MAX_MOVES) throw new Refusal(`a game has at most ${MAX_MOVES} moves`);
}

/** Works out a game's score by playing it again. The page's word for it is never asked. */
export async function POST(request: Request): Promise<Response> {
  try {
    const bytes = Number(request.headers.get('content-length') ?? Infinity);
    if (bytes > MAX_BYTES) throw new Refusal(`a game has at most ${MAX_BYTES} bytes`);
    const { game } = readReplay(await request.text(), { check });
    return Response.json({ score: game.snakes[0].score });
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof FormatError)) throw error;
    return Response.json({ error: error.message }, { status: 400 });
  }
}
