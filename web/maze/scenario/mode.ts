import type { Mode } from '../../shell/puzzle';
import { Answer } from './Answer';
import { Picture } from './Picture';
import { problemShown } from './report';

export const scenario: Mode = {
  command: 'maze scenario',
  label: 'Scenario',
  playback: (session) => ({
    request: { ...session.setup.value, options: { problem: problemShown(session) } },
    layers: ['tiles'],
    stills: ['walls'],
    incidental: true,
  }),
  Picture,
  Answer,
};
