// What the core reports. Squares are named as in "c3", and moves as in "c3-d4" or "e5:c7".
export type Side = 'green' | 'red';

export interface Piece {
  readonly side: Side;
  /** "star 3" */
  readonly name: string;
  readonly at: string;
  readonly goal: string;
}

export interface BoardState {
  readonly position: string;
  readonly turn: Side;
  readonly plies: number;
  readonly pieces: readonly Piece[];
}

export interface Range {
  readonly least: number;
  readonly most: number;
}

export interface Game {
  readonly over: boolean;
  readonly must_jump: boolean;
  readonly legal: readonly string[];
  readonly start: string;
  readonly moves: readonly string[];
  readonly board: BoardState;
}

export interface Played extends Game {
  readonly result: string | null;
  readonly counts: readonly (Range & { readonly side: Side; readonly distance: number })[];
}

export interface Valued {
  readonly move: string;
  readonly value: number | null;
  readonly ending?: 'win' | 'loss' | null;
  readonly at_most?: boolean;
}

export interface Target {
  readonly piece: string;
  readonly at: string;
  readonly goal: string;
  readonly lower_bound: number;
  readonly make_way: readonly string[];
  readonly path: readonly string[];
}

export interface Thought extends Valued {
  readonly depth: number;
  readonly stopped: string | null;
  readonly unfinished_work: number;
  readonly line: readonly string[];
  readonly target: Target | null;
  readonly depths: readonly (Valued & { readonly work: number; readonly path?: number | null })[];
  readonly choices: readonly (Valued & { readonly depth: number })[];
}

export interface Best extends Thought {
  readonly reason: string;
  readonly position: string;
}

export interface Bout {
  readonly game: number;
  readonly first_plays: Side;
  readonly opening: number;
  readonly passed: number | null;
  readonly work_by_ply: readonly number[];
}

export interface Labour {
  readonly moves: number;
  readonly work: number;
  readonly unfinished_work: number;
}

export interface Matched {
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly unproved: number;
  readonly score: number;
  readonly score_low: number;
  readonly score_high: number;
  readonly players: readonly { name: string; all: Labour; late: Labour }[];
  readonly results: readonly (Bout & { readonly lead: Range })[];
}
