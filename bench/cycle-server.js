import { createServer } from 'node:http';
import { cycleOf } from './cycle.js';

const cycles = {};
const server = createServer((request, response) => {
  let text = '';
  request.on('data', (chunk) => (text += chunk));
  request.on('end', () => {
    if (request.url !== '/move') return response.end('{"apiversion":"1"}');
    const { you, board } = JSON.parse(text);
    cycles[board.width] ??= cycleOf(board.width);
    const cell = (board.height - 1 - you.head.y) * board.width + you.head.x;
    response.end(JSON.stringify({ move: cycles[board.width][cell] }));
  });
}).listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
