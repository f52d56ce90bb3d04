// What all the geode commands say about a factory; core/geode/describe.c is the other end.
import type { Colour } from '../shell/canvas/palette';

export const KINDS = ['ore', 'clay', 'obsidian', 'geode'] as const;
export type Kind = (typeof KINDS)[number];
export type Move = Kind | 'wait';

/** The letters are those of a node's path. */
export const MOVES = {
  ore: { letter: 'O', colour: 'muted' },
  clay: { letter: 'C', colour: 'trail' },
  obsidian: { letter: 'B', colour: 'violet' },
  geode: { letter: 'G', colour: 'good' },
  wait: { letter: 'W', colour: 'ink' },
} as const satisfies Record<Move, { letter: string; colour: Colour }>;

/** Both are by kind. */
export interface Factory {
  readonly stock: readonly number[];
  readonly robots: readonly number[];
}

/** The factory at the end of a minute. */
export interface Minute extends Factory {
  readonly builds: Kind | null;
}

export type Plan = readonly { readonly minute: number; readonly robot: Kind }[];
