import type { Playback, Puzzle } from '../shell/puzzle';
import type { Session } from '../shell/state/session';
import { Answer } from './Answer';
import { Cover } from './Cover';
import { Picture } from './Picture';

/** The timeline plays one blueprint's search: the one asked for, or else the first. */
function playback({ setup, view }: Session): Playback {
  const { options } = setup.value;
  const blueprint = Number(options.blueprint) ? options.blueprint : view.value.blueprint;
  const one = blueprint ? { blueprint, first: 0 } : { blueprint: 0, first: 1 };
  return { request: { ...setup.value, options: { ...options, ...one, threads: 1 } } };
}

export const geode: Puzzle = {
  name: 'geode',
  title: 'Geodes',
  tagline: 'Plan a robot factory as a bound prunes the tree. Advent of Code 2022.',
  Cover,
  modes: [{ command: 'geode solve', label: 'Solve', playback, Picture, Answer }],
};
