import type * as en from '../en/versus.js';

export const versus: typeof en.versus = {
  player: '玩家 {number}',
  bot: '电脑 {number}',
  snake: '{number} 号蛇',
  aRival: '对手',
  roundsWon: '已赢 {wins} 局',
  winsRound: '{name} 赢下这一局',
  winsMatch: '{name} 赢得比赛！',
  draw: '平局',
  nextRound: '下一局',
  newMatch: '再比一场',
  halfEach: '上半屏或左半屏归{name}，另一半归{other}',
  edgeStory: '{name} 撞到了边界',
  wallStory: '{name} 撞墙了',
  selfStory: '{name} 咬到了自己',
  rivalStory: '{name} 撞上了{other}',
  'head-onStory': '{name} 与{other} 迎头相撞',
};
