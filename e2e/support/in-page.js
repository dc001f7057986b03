// These run inside the page.

/** Replaces the screen's frames with ones that come only when `show` is called. */
export function controlFrames() {
  const requests = new Map();
  let [now, ids] = [0, 0];
  const requestRealFrame = requestAnimationFrame.bind(window);
  /** Sizes settle in the browser's own frames, after their callbacks. */
  window.settle = () => new Promise((resolve) => requestRealFrame(() => setTimeout(resolve)));
  window.requestAnimationFrame = (callback) => requests.set(++ids, callback) && ids;
  window.cancelAnimationFrame = (id) => requests.delete(id);
  window.waitingFrames = () => requests.size;
  window.show = async (ms, hertz = 60) => {
    for (let frames = Math.max(1, Math.round((ms * hertz) / 1000)); frames > 0; frames--) {
      await null;
      now += 1000 / hertz;
      const due = [...requests.values()];
      requests.clear();
      for (const callback of due) callback(now);
    }
  };
}

/** Makes a game with no seed the same in every run. A cookie counts the loads, so that no two tabs or visits share their games. */
export function seedRandom() {
  if (window !== top || !location.host) return;
  const loads = Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  // biome-ignore lint/suspicious/noDocumentCookie: it must be read before the page's scripts run
  document.cookie = `loads=${loads}; path=/`;
  let state = loads * 1_000_003;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** The first step of a shortest way to food, or else any safe step. */
export function defineHunter() {
  const ways = ['right', 'down', 'left', 'up'];
  window.hunt = (game) => {
    const { head } = game.snakes[0];
    const queue = ways.filter((way) => game.isSafe(way)).map((way) => [game.next(head, way), way]);
    const seen = new Set();
    for (const [cell, first] of queue) {
      // In some modes a step at the edge is safe, and leads nowhere.
      if (!cell) continue;
      if (game.at(cell) === 'food') return first;
      for (const next of ways.map((way) => game.next(cell, way))) {
        if (!next || !['free', 'food'].includes(game.at(next)) || seen.has(`${next.x},${next.y}`))
          continue;
        seen.add(`${next.x},${next.y}`);
        queue.push([next, first]);
      }
    }
    return queue[0]?.[1];
  };
  /** With controlled frames: plays until the snake has eaten so many foods, or the frames run out. */
  window.eat = async (element, foods, frames = 100_000) => {
    element.start();
    const { game } = element;
    const length = game.snakes[0].length + foods;
    for (let moves = -1; element.phase === 'running' && game.snakes[0].length < length; ) {
      if (frames-- === 0) return;
      const way = moves === game.moves ? undefined : window.hunt(game);
      moves = game.moves;
      if (way && way !== game.snakes[0].heading) element.turn(way);
      await window.show(0, 30);
    }
  };
}

export async function readEntries(kind) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  // Web storage is read first, since entries move from there to the database.
  const texts = Object.values(localStorage);
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    texts.push(...(await done(database.transaction('entries').objectStore('entries').getAll())));
    database.close();
  }
  const ofKind = [...new Set(texts)].filter((text) => text.includes(`"kind":"${kind}"`));
  // An entry's data may have a `kind` of its own.
  return ofKind
    .map((text) => JSON.parse(text))
    .flatMap((entry) => (entry.kind === kind ? [entry.data] : []));
}

/** In the page: uses one of the controls that a player could reach now. */
export function useAControl([which, choice]) {
  const scope = document.querySelector('dialog:modal') ?? document;
  const controls = [...scope.querySelectorAll('button,a,input')].filter((one) =>
    one.checkVisibility(),
  );
  const control = controls[which % controls.length];
  if (!control?.matches('[type=range],[type=number]')) return control?.click();
  control.value = choice % 50;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** In the page. Playwright's own clock would take the frames over too. */
export function setNow(time) {
  window.RealDate ??= Date;
  window.Date = class extends window.RealDate {
    constructor(...given) {
      super(...(given.length > 0 ? given : [time]));
    }
  };
}
