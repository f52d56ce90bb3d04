import { render } from 'preact';
import { geode } from './geode/puzzle';
import { maze } from './maze/puzzle';
import { mine } from './mine/puzzle';
import { salta } from './salta/puzzle';
import './shell/styles/index.css';
import { Router } from './shell/state/router';
import { App } from './shell/ui/App';

const router = new Router([maze, mine, geode, salta]);
render(<App router={router} />, document.getElementById('app') as HTMLElement);
