// All that the shell knows of a puzzle.
import type { ComponentType } from 'preact';
import type { Request } from '../../wasm/types';
import type { Session } from './state/session';
import type { PlaybackNeeds } from './workers/player';

export type Panel = ComponentType<{ session: Session }>;

export interface Playback extends PlaybackNeeds {
  readonly request: Request;
  /** It only stands in until the answer comes, so the timeline has nothing to play. */
  readonly placeholder?: boolean;
}

/** One command, as the page offers it. */
export interface Mode {
  readonly command: string;
  readonly label: string;
  /** What the timeline plays. It may read the session's signals, and follows them. */
  playback(session: Session): Playback | undefined;
  /** A command that makes the main input. */
  readonly generator?: string;
  readonly Picture: Panel;
  readonly Answer: Panel;
}

export interface Puzzle {
  /** The first word of its commands, and its folder in examples/. */
  readonly name: string;
  readonly title: string;
  readonly tagline: string;
  readonly Cover: ComponentType;
  readonly modes: readonly [Mode, ...Mode[]];
}
