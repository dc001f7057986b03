// A strict stand-in for WeChat's mini-game runtime. `becomeWeChat` is sent to a worker as text.

/** Takes the browser away, puts `wx` in its place, and then obeys the test's messages. */
function becomeWeChat({ windowInfo, storage, isStorageBroken }) {
  const { OffscreenCanvas, FileReaderSync } = globalThis;
  const reply = postMessage.bind(globalThis);
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  const words = (list) => list.trim().split(/\s+/);
  const faults = [];
  /** Also noted, so that a `catch` in the game cannot hide it. */
  const refuse = (what) => {
    faults.push(`${what} is not documented`);
    throw new Error(faults[faults.length - 1]);
  };
  const strict = (name, members) =>
    new Proxy(members, {
      get: (_, key) => (key in members ? members[key] : refuse(`${name}.${String(key)}`)),
      set: (_, key, value) =>
        key in members ? Reflect.set(members, key, value) : refuse(`${name}.${String(key)}`),
    });

  // WeChat documents its context as W3C's "HTML Canvas 2D Context" of 2015, less `isPointInPath`
  // and some ways of compositing. Pixel access and focus are left out here as well.
  const methods = words(`save restore scale rotate translate transform setTransform
    createLinearGradient createRadialGradient clearRect fillRect strokeRect beginPath fill stroke
    clip fillText strokeText measureText setLineDash getLineDash closePath moveTo lineTo
    quadraticCurveTo bezierCurveTo arcTo rect arc drawImage`);
  const properties = words(`globalAlpha strokeStyle fillStyle shadowOffsetX shadowOffsetY shadowBlur
    shadowColor lineWidth lineCap lineJoin miterLimit lineDashOffset font textAlign textBaseline
    globalCompositeOperation`);
  const missingOperations = words('source-in source-out destination-atop lighter copy');
  const css3Color = /^(#[\da-f]{3}|#[\da-f]{6}|[a-z]+|(rgb|hsl)a?\([^,/]+(,[^,/]+){2,3}\))$/i;
  const realCanvases = new Map();
  let screen;
  let written = [];

  function limitContext(real) {
    const context = {};
    for (const name of methods) context[name] = (...values) => real[name](...values);
    context.drawImage = (image, ...place) => real.drawImage(realCanvases.get(image), ...place);
    context.fillText = (text, ...place) => {
      written.push(text);
      real.fillText(text, ...place);
    };
    for (const name of ['fill', 'stroke', 'clip']) {
      context[name] = (...values) => (values.length ? refuse(`${name}(${values})`) : real[name]());
    }
    for (const name of properties) {
      Object.defineProperty(context, name, {
        get: () => real[name],
        set(value) {
          const isColor = /Style|Color/.test(name) && typeof value === 'string';
          if (isColor && !css3Color.test(value)) refuse(`The colour ${value}`);
          if (missingOperations.includes(value)) refuse(`Compositing by ${value}`);
          real[name] = value;
        },
      });
    }
    return strict('context', context);
  }

  function createCanvas(...values) {
    if (values.length > 0) refuse('An argument of createCanvas');
    const real = new OffscreenCanvas(windowInfo.windowWidth, windowInfo.windowHeight);
    const context = limitContext(real.getContext('2d'));
    const canvas = { getContext: (kind) => (kind === '2d' ? context : refuse(kind)) };
    for (const side of ['width', 'height']) {
      Object.defineProperty(canvas, side, {
        get: () => real[side],
        set: (length) => Reflect.set(real, side, length),
      });
    }
    const limited = strict('canvas', canvas);
    realCanvases.set(limited, real);
    screen ??= real;
    return limited;
  }

  const useStorage = () => {
    if (isStorageBroken) throw new Error('The storage is broken.');
    return storage;
  };
  const menuTop = (windowInfo.safeArea?.top ?? 20) + 4;
  const wx = {
    createCanvas,
    getWindowInfo: () => strict('windowInfo', { safeArea: undefined, ...windowInfo }),
    getMenuButtonBoundingClientRect: () => strict('menu', { top: menuTop, bottom: menuTop + 32 }),
    getStorageSync: (key) => useStorage()[key] ?? '',
    setStorageSync: (key, value) => Object.assign(useStorage(), { [key]: value }),
    vibrateShort: ({ type }) => ['heavy', 'medium', 'light'].includes(type) || refuse(type),
  };
  const listeners = {};
  for (const name of words('TouchStart TouchMove TouchEnd TouchCancel Hide Show')) {
    listeners[name] = [];
    wx[`on${name}`] = (listener) => void listeners[name].push(listener);
  }

  const frames = new Map();
  let lastFrameId = 0;
  let nowMs = 1e12;
  Date.now = () => nowMs;
  Math.random = () => 0.25;

  const commands = {
    // biome-ignore lint/security/noGlobalEval: the script under test arrives as text.
    run: (script) => void eval?.(script),
    emit(name, touches = []) {
      const changedTouches = touches.map((touch) => strict('touch', touch));
      for (const listener of listeners[name]) listener(strict('event', { changedTouches }));
    },
    /** Ten frames a second. Their callbacks get no time, as none is documented. */
    wait(ms) {
      for (let passed = 0; passed < ms; passed += 100) {
        nowMs += 100;
        const due = [...frames.values()];
        frames.clear();
        for (const callback of due) callback();
      }
    },
    read() {
      const { phase, game, best } = globalThis.snake;
      const { head, heading, score } = game.snakes[0];
      const { moves, food } = game;
      const texts = [...new Set(written)];
      written = [];
      return {
        phase,
        best,
        head,
        heading,
        score,
        moves,
        food,
        texts,
        storage,
        frames: frames.size,
      };
    },
    screenshot: async () => new FileReaderSync().readAsDataURL(await screen.convertToBlob()),
  };
  addEventListener('unhandledrejection', ({ reason }) => faults.push(reason.stack));
  addEventListener('message', async ({ data: [name, ...values] }) => {
    let result;
    try {
      result = await commands[name](...values);
    } catch (error) {
      faults.push(error.stack);
    }
    await nextTask();
    reply({ result, faults });
  });

  const kept = words(`globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt
    Object Function Array Number Boolean String Symbol Date Promise RegExp JSON Math Map Set WeakMap
    WeakSet Proxy Reflect Error RangeError TypeError SyntaxError ArrayBuffer DataView Int8Array
    Int16Array Int32Array Uint8Array Uint16Array Uint32Array Float32Array Float64Array
    console setTimeout clearTimeout setInterval clearInterval`);
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!kept.includes(name)) Reflect.deleteProperty(scope, name);
    }
  }
  Object.assign(globalThis, {
    wx: strict('wx', wx),
    GameGlobal: globalThis,
    requestAnimationFrame(callback) {
      frames.set(++lastFrameId, callback);
      return lastFrameId;
    },
    cancelAnimationFrame: (id) => void frames.delete(id),
  });
}

const iPhone = {
  windowWidth: 390,
  windowHeight: 844,
  pixelRatio: 2,
  safeArea: { top: 47, bottom: 810 },
};

/** Starts a stand-in. The function that it returns sends a command, and throws on any fault. */
export async function openWeChat(page, device = {}) {
  const settings = JSON.stringify({ windowInfo: iPhone, storage: {}, ...device });
  const worker = await page.evaluateHandle(
    (source) => new Worker(URL.createObjectURL(new Blob([source]))),
    `(${becomeWeChat})(${settings})`,
  );
  return async (...command) => {
    const { result, faults } = await worker.evaluate(
      (worker, command) =>
        new Promise((resolve) => {
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => resolve({ faults: [message] });
          worker.postMessage(command);
        }),
      command,
    );
    if (faults.length > 0) throw new Error(faults.join('\n'));
    return result;
  };
}
