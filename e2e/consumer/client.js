import { hydrateRoot } from 'react-dom/client';
import { reactApp, vueApp } from './apps.js';

const main = document.querySelector('main');
if (main.id === 'react') hydrateRoot(main, reactApp);
else vueApp.mount(main);
