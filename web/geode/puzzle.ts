import type { Playback, Puzzle } from '../shell/puzzle';
import type { Session } from '../shell/state/session';
import { Answer } from './Answer';
import { Cover } from './Cover';
import type { Solved } from './frame';
import { Picture } from './Picture';

/** The timeline plays one blueprint's search: the one asked for, or else the first. */
function playback(session: Session): Playback {
  const { setup, view } = session;
  const { options } = setup.value;
  const listed = session.report<Solved>()?.blueprints;
  const isGone = listed && !listed.some(({ id }) => String(id) === view.value.blueprint);
  const selected = isGone ? undefined : view.value.blueprint;
  const blueprint = Number(options.blueprint) ? options.blueprint : selected;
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
