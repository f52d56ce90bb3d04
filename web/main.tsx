import { render } from 'preact';
import { cards } from './cards';
import './shell/styles/index.css';
import { keepOffline } from './shell/state/offline';
import { Router } from './shell/state/router';
import { App } from './shell/ui/App';

const router = new Router(cards);
render(<App router={router} />, document.getElementById('app') as HTMLElement);

// Later, so that fetching the whole site does not hold up the first puzzle. Without a service worker
// the page works all the same, online.
if (window.top === window) {
  void router.started.then(() => setTimeout(() => keepOffline().catch(() => {}), 2000));
}
