// The page only passes keys in and shows news. The whole game runs in the worker.
const worker = new Worker(new URL('./game.js', import.meta.url), { type: 'module' });
const canvas = document.querySelector('canvas').transferControlToOffscreen();
worker.postMessage({ canvas }, [canvas]);
worker.onmessage = ({ data }) => {
  document.querySelector('output').textContent = data;
};

for (const type of ['keydown', 'keyup']) {
  addEventListener(type, (event) => {
    const isPress = type === 'keydown' && !event.repeat;
    if (/^(Arrow|Space)/.test(event.code)) event.preventDefault();
    worker.postMessage({ key: isPress ? event.code : '', boost: event.shiftKey });
  });
}
addEventListener('blur', () => worker.postMessage({ key: 'Blur' }));
