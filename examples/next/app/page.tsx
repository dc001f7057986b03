'use client';
import { type ReactNode, useRef, useState } from 'react';
import { SnakeGame, type SnakeGameElement } from 'snake-arcade/react';
import { writeReplay } from 'snake-arcade/replay';
import { options } from './options';

const WELCOME = 'Have a game while you wait.';
const theme = { palette: { body: '#6d28d9' } };

async function send(replay: string): Promise<string> {
  const response = await fetch('/api/games', { method: 'POST', body: replay });
  const { score, error } = await response.json();
  return response.ok ? `The server confirms a score of ${score}.` : `Refused: ${error}`;
}

export default function Page(): ReactNode {
  const game = useRef<SnakeGameElement>(null);
  const [message, setMessage] = useState(WELCOME);
  const onOver = (): void => {
    if (!game.current) return;
    send(writeReplay(game.current.record)).then(setMessage, () =>
      setMessage('The server could not be reached.'),
    );
  };
  return (
    <main>
      <h1>Your report is on its way</h1>
      <SnakeGame
        ref={game}
        options={options}
        theme={theme}
        onSnakeReady={() => setMessage(WELCOME)}
        onSnakeEat={({ detail }) => setMessage(`Score so far: ${detail.score}`)}
        onSnakeOver={onOver}
      />
      <output>{message}</output>
    </main>
  );
}
