import type { Mode } from '../../shell/puzzle';
import { SCRIPT_INPUTS } from './files';
import { RunAnswer } from './RunAnswer';
import { RunPicture } from './RunPicture';
import './script.css';
import { TestAnswer } from './TestAnswer';
import { TestPicture } from './TestPicture';

const MOST_WORKERS = 16;

export const scriptMode: Mode = {
  command: 'maze run',
  label: 'Script',
  compares: {},
  ownInputs: SCRIPT_INPUTS,
  idle: ({ inputs }) => [
    'threads',
    ...(inputs.some(({ name }) => name === 'maze') ? ['size', 'loops', 'inside', 'generator'] : []),
  ],
  playback: ({ setup }) => ({ request: setup.value, layers: ['walls', 'visits'] }),
  Picture: RunPicture,
  Answer: RunAnswer,
};

export const scriptTestMode: Mode = {
  command: 'maze test',
  label: 'Test',
  ownInputs: SCRIPT_INPUTS,
  defaults: { threads: String(Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS)) },
  watch: () => ({ live: ['results'] }),
  playback: () => undefined,
  Picture: TestPicture,
  Answer: TestAnswer,
};
