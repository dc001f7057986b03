import { defineLook } from 'snake-arcade/canvas';
import coupons from './coupons.js';

export default defineLook({
  mode: coupons,
  text: {
    en: {
      name: 'Coupons',
      hint: 'Every tenth food brings a coupon: ten seconds of double points.',
    },
    'zh-CN': { name: '优惠券', hint: '每吃十份食物出现一张优惠券，十秒内得分翻倍。' },
  },
  items: { coupon: '🎟️' },
  moments: { coupon: '#e07c00' },
  conditions: { doubled: '#e07c00' },
  sounds: { coupon: [{ notes: [659, 880, 1319], secondsANote: 0.06, release: 0.15 }] },
});
