/** A screen that shows `hertz` frames a second, when told to. */
export function fakeClock(hertz = 60) {
  const requests = new Map();
  let now = 0;
  let ids = 0;
  const clock = {
    requests,
    requestFrame(callback) {
      requests.set(++ids, callback);
      return ids;
    },
    cancelFrame: (id) => requests.delete(id),
    frame(ms = 1000 / hertz) {
      now += ms;
      const due = [...requests.values()];
      requests.clear();
      for (const callback of due) callback(now);
    },
    run(ms) {
      for (let frames = Math.round((ms * hertz) / 1000); frames > 0; frames--) clock.frame();
    },
  };
  return clock;
}
