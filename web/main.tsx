import { render } from 'preact';
import { dice } from './dice/puzzle';
import { geode } from './geode/puzzle';
import { maze } from './maze/puzzle';
import { mine } from './mine/puzzle';
import './shell/styles/index.css';
import { Router } from './shell/state/router';
import { App } from './shell/ui/App';

const router = new Router([maze, mine, geode, dice]);
render(<App router={router} />, document.getElementById('app') as HTMLElement);
