// Where squares are drawn. The board is 10 units wide, and y grows downwards.
export type Point = readonly [x: number, y: number];

export const FILES = 'abcdefghij';

/** The square in that column and row of the picture, if it is a dark one. */
export function squareAt(column: number, row: number, flipped: boolean): string | undefined {
  const [file, rank] = flipped ? [9 - column, row] : [column, 9 - row];
  const isDark = FILES[file] && rank >= 0 && rank <= 9 && (file + rank) % 2 === 0;
  return isDark ? `${FILES[file]}${rank + 1}` : undefined;
}

export function centreOf(square: string, flipped: boolean): Point {
  const [file, rank] = [FILES.indexOf(square.charAt(0)), Number(square.slice(1)) - 1];
  return flipped ? [9.5 - file, rank + 0.5] : [file + 0.5, 9.5 - rank];
}

export const SQUARES = Array.from({ length: 100 }, (_, index) =>
  squareAt(index % 10, Math.floor(index / 10), false),
).filter((square) => square !== undefined);

export const endsOf = (move: string) => move.split(/[-:]/) as [from: string, to: string];
