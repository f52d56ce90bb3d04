import { render } from 'preact';
import { dice } from './dice/puzzle';
import { geode } from './geode/puzzle';
import { maze } from './maze/puzzle';
import { mine } from './mine/puzzle';
import { salta } from './salta/puzzle';
import './shell/styles/index.css';
import { keepOffline } from './shell/state/offline';
import { Router } from './shell/state/router';
import { App } from './shell/ui/App';

const router = new Router([maze, mine, geode, salta, dice]);
render(<App router={router} />, document.getElementById('app') as HTMLElement);

// Later, so that fetching the whole site does not hold up the first puzzle. Without a service worker
// the page works all the same, online.
if (window.top === window) setTimeout(() => keepOffline().catch(() => {}), 2000);
