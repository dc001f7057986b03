/** Runs in a page. A stand-in for the parts of `cc` that the component uses, which notes its calls. */
export function defineCocos() {
  const listeners = [];
  const events = (source) => ({
    on: (...listener) => listeners.push([source, ...listener]),
    off(...listener) {
      const wanted = [source, ...listener];
      const index = listeners.findIndex((known) => known.every((part, i) => part === wanted[i]));
      if (index >= 0) listeners.splice(index, 1);
    },
    emit(name, event) {
      for (const [owner, type, callback, target] of listeners) {
        if (owner === source && type === name) callback.call(target, event);
      }
    },
  });
  const names = new Proxy({}, { get: (_, name) => name });
  const assets = new Set();
  class Asset {
    constructor() {
      assets.add(this);
    }
    destroy() {
      assets.delete(this);
    }
  }
  class Texture2D extends Asset {
    static PixelFormat = names;
    static WrapMode = names;
    uploads = 0;
    reset({ width, height }) {
      this.size = `${width}x${height}`;
    }
    setWrapMode() {}
    uploadData({ width, height }) {
      if (`${width}x${height}` !== this.size) throw new Error('The picture does not fit.');
      this.uploads++;
    }
  }
  const Sprite = { SizeMode: names };
  const sprite = { isValid: true, spriteFrame: null };
  const unchanged = () => () => {};
  window.scene = { listeners, assets, sprite };
  window.cc = {
    _decorator: { ccclass: unchanged, property: unchanged, requireComponent: unchanged },
    Component: class {
      isValid = true;
      node = events('node');
      getComponent = (kind) => (kind === Sprite ? sprite : { width: 200, height: 400 });
    },
    Game: names,
    game: events('game'),
    Input: { EventType: names },
    input: events('input'),
    KeyCode: names,
    Node: { EventType: names },
    Sprite,
    SpriteFrame: Asset,
    sys: { localStorage: { getItem: () => '12' } },
    Texture2D,
    UITransform: {},
  };
}
