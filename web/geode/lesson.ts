import type { Chapter } from '../shell/puzzle';

export const lesson: readonly Chapter[] = [
  {
    heading: 'The problem',
    paragraphs: [
      'A factory starts with one ore robot, and can build one robot a minute. Ore buys clay robots, clay buys obsidian robots, and obsidian buys the robots that open geodes. How many geodes can be open when time runs out?',
      'Each choice of the next robot is a branch of a tree. At 32 minutes the whole tree is far too large, so every solver cuts some of it.',
    ],
    example: 'A tree small enough to read',
  },
  {
    heading: 'The write-up’s idea: build only what is waited for',
    paragraphs: [
      'The write-up tries the most valuable robot first. It tries a cheaper one only if a more valuable robot, here or further down the tree, had to wait for what that robot gathers. It calls this the demand mask. It needs no bound, and it still visits millions of nodes at 32 minutes.',
    ],
    example: 'The demand mask',
  },
  {
    heading: 'Where shortcuts fail',
    paragraphs: [
      'Its author wondered whether it is ever right not to build a geode robot that you can afford. Many solvers assume that it never is. They pass the puzzle’s example, and some fail on real inputs.',
      'Here is a blueprint on which that rule loses a geode. Open it to see the node where the rule cut the last optimal line.',
    ],
    example: 'When not to build a geode robot',
  },
  {
    heading: 'What does better',
    paragraphs: [
      'A cut is safe if it comes with an argument. Spelunk’s best works out the most geodes that a node could lead to if the factory were more generous than it is, and drops the node if even that cannot beat the best plan so far. The answer is exact, and the tree is thousands of times smaller.',
    ],
    example: 'The bound beside the mask',
  },
];
