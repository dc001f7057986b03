import type { WatchedGame } from './watched-games.js';

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 0.4rem 0.6rem; border-bottom: 1px solid #8885; text-align: start; }
  :is(th, td):last-child { text-align: end; white-space: nowrap; }`;

/** A folder's games to pick from. Those that have been watched show as visited links. */
export function listPage(
  folder: string,
  games: readonly WatchedGame[],
  addressOf: (game: WatchedGame) => string,
): string {
  const rows = games.map((game) => {
    const link = `<a href="${escaped(addressOf(game))}">${escaped(game.id)}</a>`;
    const bots = game.names.map((name) => `<bdi>${escaped(name)}</bdi>`).join(' · ');
    return `<tr><td>${link}<td>${bots}<td>${game.moves}`;
  });
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<title>${escaped(folder)} · Snake Arcade</title>
<style>${STYLE}</style>
<h1>${escaped(folder)}</h1>
<p>Pick a game. The browser’s Back leads here again.</p>
<table>
<tr><th>Game<th>Bots<th>Moves
${rows.join('\n')}
</table>`;
}
