import type { Chapter } from '../shell/puzzle';

export const lesson: readonly Chapter[] = [
  {
    heading: 'The problem',
    paragraphs: [
      'Roll thirteen dice. Tanks must be set aside. Then take all the dice of one other kind, and roll on or stop. Humans, cows and chickens score, but only if you have at least as many death rays as tanks.',
      'The best choice is the one with the highest average over all that can follow. Working that out calls itself for every roll and every choice, and meets the same hands again and again.',
    ],
    example: 'Three dice, nothing kept',
  },
  {
    heading: 'The write-up’s idea: remember the states',
    paragraphs: [
      'What a hand is worth does not depend on how it came about. So the write-up keeps each hand’s value in a dictionary, keyed on six numbers. The tree folds into a graph, and thirteen dice go from out of reach to a second or two.',
    ],
    example: 'Thirteen dice, six numbers',
  },
  {
    heading: 'Where it fails',
    paragraphs: [
      'Its lookup takes a stored 0 for a miss. Every hopeless hand is worth exactly 0, so each is worked out afresh whenever it comes up. The answer is still right, which is why such a bug goes unseen.',
    ],
    example: 'The bug beside the fix',
  },
  {
    heading: 'What does better',
    paragraphs: [
      'Humans, cows and chickens are interchangeable, so only their total and the number of kinds matter. That leaves about a seventh of the states, and a table can fill them in with no recursion.',
      'Points are not the goal, though: winning is. Solving the whole game for two players shows where to be bolder or safer than the average would advise.',
    ],
    example: 'To win, or for points?',
  },
];
