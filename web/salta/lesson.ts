import type { Chapter } from '../shell/puzzle';

export const lesson: readonly Chapter[] = [
  {
    heading: 'The problem',
    paragraphs: [
      'Each side races fifteen pieces across the board to their own goal squares. A piece steps diagonally, and must jump an enemy when it can. Nothing is captured. The winner scores the moves that the loser still needs.',
    ],
    example: 'A compulsory jump',
  },
  {
    heading: 'The usual way wastes its last depth',
    paragraphs: [
      'An engine searches one move deep, then two, then three, until its time is gone. Each depth costs several times the one before, so much of the time goes to a last depth that never finishes.',
    ],
    example: 'The wasted last depth',
  },
  {
    heading: 'The write-up’s idea: stop when satisfied',
    paragraphs: [
      'The Salta Champ blog stops as soon as the answer cannot get better. With one legal move it answers at once. When it steers a piece home, it knows the shortest path that there could be. Once the other pieces have opened such a path, it finishes that depth and stops.',
    ],
    example: 'Satisfied',
  },
  {
    heading: 'Where distance fails, and what does better',
    paragraphs: [
      'Forced moves aside, satisfaction helps only late in the game, when the armies have passed each other. And the sum of each piece’s distance, the obvious measure of a position, is only a lower bound: a side’s own pieces get in each other’s way.',
      'Spelunk searches the middle game with alpha-beta, hands the late game to a planner that moves blockers aside, and counts the true end score, or shows both bounds where it cannot prove it.',
    ],
    example: 'Nearer, but further from home',
  },
];
