import peer from 'snake-game-react';
import { blackCells, mount } from './mount.js';

// Its board is 35% of the window's width.
const colors = { color1: 'black', color2: 'red', backgroundColor: '#ebebeb' };
mount(peer.default ?? peer, colors, blackCells('.game-border > div'));
