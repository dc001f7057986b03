import 'snake-arcade/element';
import coupons from './coupons.ts';
import couponsLook from './coupons-look.ts';
import geysers from './geysers.ts';
import geysersLook from './geysers-look.ts';

const game = document.querySelector('snake-game');
game.modes = [coupons, geysers];
game.looks = [couponsLook, geysersLook];
game.options = { width: 15, height: 15, foodCount: 3 };
