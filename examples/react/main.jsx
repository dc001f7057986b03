import { StrictMode, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { SnakeGame } from 'snake-arcade/react';

function App() {
  const game = useRef(null);
  const [eaten, setEaten] = useState(0);
  return (
    <>
      <SnakeGame ref={game} preset="dash" onSnakeEat={() => setEaten((count) => count + 1)} />
      <p>
        Eaten in all: <output>{eaten}</output>
      </p>
      <button type="button" onClick={() => game.current.restart()}>
        New game
      </button>
    </>
  );
}

createRoot(document.querySelector('main')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
