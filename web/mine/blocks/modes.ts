import type { Mode } from '../../shell/puzzle';
import { Answer } from './Answer';
import { Picture } from './Picture';

const view: Omit<Mode, 'command' | 'label'> = {
  playback: ({ setup }) => ({ request: setup.value, layers: ['cells'] }),
  Picture,
  Answer,
};

export const generate: Mode = { command: 'mine generate', label: 'Make a map', ...view };
export const checkPuzzle: Mode = { command: 'mine check-puzzle', label: 'Check a map', ...view };
