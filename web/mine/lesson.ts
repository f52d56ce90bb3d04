import type { Chapter } from '../shell/puzzle';

export const lesson: readonly Chapter[] = [
  {
    heading: 'The problem',
    paragraphs: [
      'A robot must touch every cell of a mine with its arms, in as few steps as it can. Boosters lie about: a longer arm, fast wheels, a drill, a teleport, and a clone that makes a second robot.',
      'The simplest solver always walks to the nearest place from which it can wrap something. It leaves scraps behind, and pays for each with a long walk back.',
    ],
    example: 'Where the steps go',
  },
  {
    heading: 'The write-up’s idea: improve a plan',
    paragraphs: [
      'A solution is too brittle to edit: change one step and the rest is nonsense. The team Frictionless Bananas edited a plan instead. It gives each cell a noise that breaks ties and a bias that attracts or repels, and the simple solver turns any plan into a valid solution.',
      'They start sixteen plans, change each at random, keep what helps, and halve the field until one is left.',
    ],
    example: 'Paint a plan',
  },
  {
    heading: 'Where it fails',
    paragraphs: [
      'A small change to a plan can send the robot another way, and then all that follows is different. So most changes are a fresh roll of the dice, and on a large map few of them help. It also never uses a drill or a teleport.',
      'Here the same mine is wrapped by the write-up’s solver and by Spelunk’s best.',
    ],
    example: 'Bananas beside best',
  },
  {
    heading: 'What does better',
    paragraphs: [
      'Spelunk’s best drafts one tour along the edge of what is left to wrap, and shares it among the clones. Then it ruins a short stretch and rebuilds it, again and again. The rest of the tour stays as it was, so each trial is cheap and its gain is real.',
    ],
    example: 'From draft to finish',
  },
];
