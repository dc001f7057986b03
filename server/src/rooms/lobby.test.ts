import { expect, test } from 'vitest';
import { Lobby } from './lobby.js';

const profile = { name: '', skin: '' };

function lobbyOf(people, isQuick = false) {
  let now = 0;
  const lobby = new Lobby({ isQuick, isArena: false }, () => now);
  const come = (key) => {
    const id = lobby.admit(`${key}`, profile);
    lobby.setAttention(id, 'here');
    return id;
  };
  const ready = (...ids) => ids.map((id) => lobby.setReady(id, true));
  /** The seats of a round that begins at this second. */
  const at = (seconds) => {
    now = seconds * 1000;
    lobby.dropAbsent();
    return lobby.takeSeats()?.map((seat) => seat.id ?? seat.bot);
  };
  for (let key = 1; key <= people; key++) come(key);
  return { lobby, come, ready, at };
}

test('a lone host waits for a friend or a bot, and a round begins when all are ready', () => {
  const { lobby, come, ready, at } = lobbyOf(1);
  ready(1);
  expect([at(1000), lobby.deadline]).toEqual([undefined, undefined]);
  ready(come(2));
  lobby.setSettings(1, { ...lobby.settings, bots: 1 });
  expect([at(1000), at(9000)]).toEqual([[1, 2, 'normal'], undefined]);
});

test('one who does nothing holds up a round for 30 seconds, and one who has left or is long away not at all', () => {
  const { lobby, ready, at } = lobbyOf(4);
  ready(1, 2);
  expect([0, 29.9, 30].map(at)).toEqual([undefined, undefined, [1, 2]]);
  lobby.setAttention(3, 'away');
  lobby.leave(4);
  at(90);
  ready(1, 2);
  expect(at(90)).toEqual([1, 2]);
});

test('a round waits for a reload, even in its last second', () => {
  const { lobby, come, ready, at } = lobbyOf(3);
  ready(1, 2);
  at(0);
  at(29);
  lobby.setAttention(3, 'away');
  expect(at(40)).toBeUndefined();
  come(3);
  expect(at(54)).toBeUndefined();
  ready(3);
  expect(at(54)).toEqual([1, 2, 3]);
});

test('a round waits for someone in a menu, for three minutes from the last change of the settings', () => {
  const { lobby, ready, at } = lobbyOf(3);
  lobby.setAttention(1, 'busy');
  ready(2, 3);
  expect([at(0), at(170)]).toEqual([undefined, undefined]);
  lobby.setSettings(1, lobby.settings);
  expect([170, 349, 350].map(at)).toEqual([undefined, undefined, [2, 3]]);
});

test('bots give way to people, and whoever found no seat has the first in the next round', () => {
  const { lobby, ready, at } = lobbyOf(9);
  lobby.setSettings(1, { ...lobby.settings, bots: 7 });
  for (const last of [8, 9]) {
    ready(1, 2, 3, 4, 5, 6, 7, 8, 9);
    expect(at(0)).toEqual([1, 2, 3, 4, 5, 6, 7, last]);
  }
});

test('a quick match begins with four who are ready, or after 8 seconds with bots, and the others hold no seat', () => {
  const { lobby, ready, at } = lobbyOf(6, true);
  ready(5, 6);
  expect([lobby.hasFreeSeat, at(0), at(8)]).toEqual([true, undefined, [5, 6, 'normal', 'normal']]);
  ready(1, 2, 3, 4);
  expect([lobby.hasFreeSeat, at(8)]).toEqual([false, [1, 2, 3, 4]]);
});

test('only the host changes a room. Another stands in for one who is away, and cannot remove them', () => {
  const { lobby, come, at } = lobbyOf(2);
  const settings = { ...lobby.settings, size: 'large' };
  lobby.setAttention(1, 'away');
  at(29);
  expect(() => lobby.setSettings(2, settings)).toThrow('only the host');
  at(30);
  lobby.setSettings(2, settings);
  expect(() => lobby.setSettings(2, { ...settings, modes: ['maze', 'crates'] })).toThrow(
    'make no game',
  );
  expect(() => lobby.remove(2, 1)).toThrow('only the host');
  lobby.setLocked(2, true);
  at(5000);
  expect([come(1), lobby.host, lobby.settings]).toEqual([1, 1, settings]);
  expect(() => come(3)).toThrow('locked');
  lobby.remove(1, 2);
  expect(() => come(2)).toThrow('removed');
});

test('a full room takes back its own, and a newcomer only in place of one who is long away', () => {
  const { lobby, come, at } = lobbyOf(16);
  lobby.setAttention(5, 'away');
  expect([come(4), at(59)]).toEqual([4, undefined]);
  expect(() => come(17)).toThrow('full');
  at(60);
  expect([come(17), lobby.has(5)]).toEqual([17, false]);
});
