// Runs inside the page.

/**
 * Takes a game from ready to running, paused and over, and lists each breach of the layout's rules.
 * It also gives the board's width in play.
 */
export async function walkThroughPhases(element) {
  const root = element.shadowRoot;
  const site = element.closest('snake-site');
  const faults = [];
  const isShown = (node) =>
    node?.checkVisibility({ visibilityProperty: true }) && node.offsetWidth > 1;
  const all = (scope, selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const boxOf = (node) => node.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const isInside = (a, b) =>
    a.left > b.left - 1.5 &&
    a.right < b.right + 1.5 &&
    a.top > b.top - 1.5 &&
    a.bottom < b.bottom + 1.5;
  const screen = element.capture ? new DOMRect(0, 0, innerWidth, innerHeight) : boxOf(element);
  const fault = (words) => faults.push(`${element.phase}: ${words}`);
  const nameOf = (node) =>
    node.getAttribute('part') ?? node.ariaLabel ?? node.className ?? node.localName;

  /** Sizes settle in the browser's own frames, which a resize observer waits for. */
  async function settle() {
    await window.show(0);
    await new Promise((resolve) => setTimeout(resolve));
    const observer = await new Promise((resolve) => {
      new ResizeObserver((_, self) => resolve(self)).observe(element);
    });
    observer.disconnect();
    await new Promise((resolve) => setTimeout(resolve));
    for (const animation of [root, document].flatMap((scope) => scope.getAnimations()))
      animation.finish();
  }

  // A crowd's chips lie on its board, and leave it to the snakes in play.
  const chips = element.game.respawns ? '' : '.modes, ';
  const places = new Map();
  function checkControls() {
    const own = all(root, `.hud button, ${chips}.pad button`);
    const controls = [...own, ...all(document, 'header :is(button, a, .segments)')];
    const others = [
      // A long footer scrolls in its slot, and shows only there.
      ...all(root, '.card, .board, .score, .best, .team, .info'),
      ...all(document, 'main :is(footer:not([slot=info]), nav, .notice)'),
    ];
    for (const control of controls) {
      const box = boxOf(control);
      const place = [box.x, box.y, box.width, box.height].map(Math.round).join();
      const first = places.get(control) ?? place;
      places.set(control, first);
      if (place !== first) fault(`${nameOf(control)} has moved from ${first} to ${place}`);
      if (!isInside(box, screen)) fault(`${nameOf(control)} is off the screen`);
      const covering = [...others, ...controls].find(
        (other) => other !== control && overlap(box, boxOf(other)),
      );
      if (covering) fault(`${nameOf(control)} meets ${nameOf(covering)}`);
    }
    const gone = [...places.keys()].find(
      (control) => root.contains(control) && !own.includes(control),
    );
    if (gone) fault(`${nameOf(gone)} has gone`);
  }

  function checkUncovered(things) {
    const { game } = element;
    const board = boxOf(root.querySelector('.board'));
    const cell = Math.min(board.width / game.width, board.height / game.height);
    for (const cover of [
      ...all(root, '.card'),
      ...all(document, 'main :is(footer, nav, .notice)'),
    ]) {
      const box = boxOf(cover);
      // Under a camera, cells have no fixed place. arena.spec.js checks where the head is.
      const hidden = (root.querySelector('canvas.view') ? [] : things).find(({ x, y }) => {
        const middle = new DOMRect(
          board.x + board.width / 2 + (x + 0.25 - game.width / 2) * cell,
          board.y + board.height / 2 + (y + 0.25 - game.height / 2) * cell,
          cell / 2,
          cell / 2,
        );
        return overlap(box, middle);
      });
      if (hidden) fault(`${nameOf(cover)} hides the cell ${hidden.x}, ${hidden.y}`);
      if (!isInside(box, screen)) fault(`${nameOf(cover)} is off the screen`);
    }
  }

  function checkStart() {
    const { game } = element;
    const board = boxOf(root.querySelector('.board'));
    const cells = Array.from({ length: game.width * game.height }, (_, index) => ({
      x: index % game.width,
      y: Math.floor(index / game.width),
    }));
    const isOnEdge = ({ x, y }) => x % (game.width - 1) === 0 || y % (game.height - 1) === 0;
    // A wall all round is only the board's edge.
    const isWalled = cells.filter(isOnEdge).every((one) => game.at(one) === 'wall');
    const inside = isWalled ? cells.filter((one) => !isOnEdge(one)) : cells;
    checkUncovered([...inside.filter((one) => game.at(one) !== 'free'), ...game.items]);
    if (!isInside(board, screen) || board.height < 60)
      fault(`the board is out of sight, or ${board.height} px high`);
    for (const goal of element.querySelectorAll('footer .essential')) {
      if (!isShown(goal) || !isInside(boxOf(goal), boxOf(root.querySelector('.info'))))
        fault(`"${goal.textContent}" is out of sight`);
    }
    const hints = root.querySelector('.hints');
    const hint = hints?.querySelector('.mode-hint');
    const isCut = hint && (!isShown(hint) || hints.scrollHeight > hints.clientHeight + 2);
    if (isCut && !isShown(root.querySelector('.rules')))
      fault('a rule is cut short, with no way to the rest');
  }

  function checkCard() {
    const card = root.querySelector('.card');
    if (!isInside(boxOf(card), screen)) fault('the card is off the screen');
    for (const part of all(card, '.headline, .result, .go')) {
      if (!isInside(boxOf(part), boxOf(card))) fault(`${nameOf(part)} is out of the card`);
    }
  }

  /** A translation changes the texts, into capitals, and leaves the attributes and the game to check them by. */
  function checkWords() {
    const wordsOf = (node) => node.textContent.trim().toUpperCase();
    for (const go of all(root, '.go')) {
      if (wordsOf(go) !== go.ariaLabel.toUpperCase()) fault(`the button says ${wordsOf(go)}`);
    }
    for (const headline of all(root, '.headline')) {
      const said = wordsOf(root.querySelector('.announcement'));
      if (!said.includes(wordsOf(headline))) fault(`"${wordsOf(headline)}" is said as "${said}"`);
    }
    const { score, meals } = element.game.snakes[0];
    for (const pill of all(root, '.score b')) {
      if (![score, meals].includes(Number.parseInt(wordsOf(pill), 10)))
        fault(`a score of ${score} shows as ${wordsOf(pill)}`);
    }
  }

  async function checkNotice() {
    site.notify((text) => text.importCancelled);
    await settle();
    checkControls();
    checkStart();
    document.querySelector('.notice button').click();
  }

  async function playToTheEnd() {
    const clockwise = { right: 'down', down: 'left', left: 'up', up: 'right' };
    // Where the edges wrap, it takes a snake long enough to bite itself.
    const wraps = element.game.edges === 'wrap';
    const [snake] = element.game.snakes;
    element.start();
    // No crash ends an arena, so its three minutes have to pass.
    if (element.game.respawns) element.pace = 100;
    for (let frames = 0; frames < 2000 && element.phase !== 'over'; frames++) {
      if (wraps)
        element.turn(snake.length < 5 ? window.hunt(element.game) : clockwise[snake.heading]);
      else element.turn(snake.heading);
      await window.show(0, 8);
    }
    if (element.game.respawns) element.pace = 1;
  }

  element.newMatch();
  await settle();
  checkControls();
  checkStart();
  checkWords();
  if (site) await checkNotice();
  element.start();
  await settle();
  checkControls();
  const { width } = boxOf(root.querySelector('.board'));
  for (const reach of [() => element.pause(), playToTheEnd]) {
    await reach();
    await settle();
    checkControls();
    checkCard();
    if (element.phase === 'paused') checkUncovered(element.game.snakes.map(({ head }) => head));
    checkWords();
  }
  if (element.phase !== 'over') fault('the game did not end');
  return { faults, width };
}

/** Wins a point, taps each of the game's controls once while it runs and while it is paused, and lists those that lose it. */
export async function tapEachControl(element) {
  const root = element.shadowRoot;
  const hasPoint = () => element.phase === 'running' && element.game.snakes[0].score > 0;
  async function winAPoint() {
    for (let frames = 0; frames < 5000 && !hasPoint(); frames++) {
      if (element.phase === 'over') element.newMatch();
      element.start();
      element.turn(window.hunt(element.game) ?? 'up');
      // A second person only has to last.
      if (element.game.snakes[1]?.alive && element.game.snakes[0].alive)
        element.turn(
          ['up', 'left', 'down', 'right'].find((way) => element.game.isSafe(way, 1)) ?? 'up',
          1,
        );
      await window.show(0, 15);
    }
    return hasPoint();
  }
  const faults = [];
  let taps = 0;
  for (const reach of ['start', 'pause']) {
    for (let index = 0; ; index++) {
      element.start();
      if (!(await winAPoint())) return { faults: ['no point was won'], taps };
      element[reach]();
      await element.updateComplete;
      const control = [...root.querySelectorAll('button, .overlay')].filter((one) =>
        one.checkVisibility(),
      )[index];
      if (!control) break;
      const { game } = element;
      control.click();
      taps++;
      await element.updateComplete;
      if (element.game !== game) faults.push(`after ${reach}, ${control.className} drops the game`);
      root.querySelector('dialog[open]')?.close();
    }
  }
  return { faults, taps };
}
