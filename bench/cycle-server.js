import { createServer } from 'node:http';
import { wayAt } from './cycle-bot.js';

const server = createServer((request, response) => {
  let text = '';
  request.on('data', (chunk) => (text += chunk));
  request.on('end', () => {
    if (request.url !== '/move') return response.end('{"apiversion":"1"}');
    const { you, board } = JSON.parse(text);
    const head = { x: you.head.x, y: board.height - 1 - you.head.y };
    response.end(JSON.stringify({ move: wayAt(head, board.width) }));
  });
}).listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
