import { expect, test } from 'vitest';
import { Lobby } from './lobby.js';

function lobbyOf(people, isQuick = false) {
  const lobby = new Lobby(isQuick);
  for (let count = 0; count < people; count++) lobby.join({ name: '', skin: '' });
  return lobby;
}

const seated = (lobby, now) => lobby.takeSeats(now)?.map((seat) => seat.id ?? seat.bot);

test('a lone host waits for a friend or a bot, and a round begins when all are ready', () => {
  const lobby = lobbyOf(1);
  lobby.setReady(1, true);
  expect([seated(lobby, 1e6), lobby.deadline]).toEqual([undefined, undefined]);
  lobby.setReady(lobby.join({ name: '', skin: '' }), true);
  lobby.setSettings(1, { ...lobby.settings, bots: 1 });
  expect(seated(lobby, 1e6)).toEqual([1, 2, 'normal']);
  expect(seated(lobby, 1e7)).toBeUndefined();
});

test('nobody holds up a room for more than 30 seconds, and one who is away not at all', () => {
  const lobby = lobbyOf(3);
  for (const id of [1, 2]) lobby.setReady(id, true);
  expect([0, 29_999, 30_000].map((now) => seated(lobby, now))).toEqual([
    undefined,
    undefined,
    [1, 2],
  ]);
  lobby.change(3, { isAway: true });
  for (const id of [1, 2]) lobby.setReady(id, true);
  expect(seated(lobby, 40_000)).toEqual([1, 2]);
});

test('bots give way to people, and whoever found no seat has the first in the next round', () => {
  const lobby = lobbyOf(9);
  lobby.setSettings(1, { ...lobby.settings, bots: 7 });
  for (const expected of [
    [1, 2, 3, 4, 5, 6, 7, 8],
    [1, 2, 3, 4, 5, 6, 7, 9],
  ]) {
    for (let id = 1; id <= 9; id++) lobby.setReady(id, true);
    expect(seated(lobby, 0)).toEqual(expected);
  }
});

test('a quick match begins with four people, or after 8 seconds with bots', () => {
  expect(seated(lobbyOf(4, true), 0)).toEqual([1, 2, 3, 4]);
  const lobby = lobbyOf(2, true);
  expect([0, 8000].map((now) => seated(lobby, now))).toEqual([
    undefined,
    [1, 2, 'normal', 'normal'],
  ]);
});

test('only the host changes a room, and the next takes over when they leave', () => {
  const lobby = lobbyOf(2);
  const settings = { ...lobby.settings, size: 'large' };
  expect(() => lobby.setSettings(2, settings)).toThrow('only the host');
  lobby.leave(1);
  lobby.setSettings(2, settings);
  expect(() => lobby.setSettings(2, { ...settings, modes: ['maze', 'crates'] })).toThrow(
    'make no game',
  );
  expect(lobby.settings).toBe(settings);
});
