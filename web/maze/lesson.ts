import type { Chapter } from '../shell/puzzle';

export const lesson: readonly Chapter[] = [
  {
    heading: 'The problem',
    paragraphs: [
      'A drone stands in a maze that it cannot see. It knows its own cell, and learns of a wall only by trying that side. It must reach the treasure, and it must not wander for ever.',
      'The oldest trick needs no memory: keep one hand on the wall and walk.',
    ],
    example: 'A hand on the wall',
    step: 40,
  },
  {
    heading: 'The write-up’s idea: leave marks',
    paragraphs: [
      'A player’s guide to The Farmer Was Replaced gives the drone a memory. Its first method counts how often each passage has been walked and prefers the unmarked ones. Its second keeps a to-do list of sides still to try.',
      'In a maze without loops, backing out of each dead end is all that it takes. Recursion, which its readers added, does the same with a stack and a set of visited cells.',
    ],
    example: 'Recursion, look first',
    step: 30,
  },
  {
    heading: 'Where it fails: loops',
    paragraphs: [
      'Each time the game reuses a maze, walls may vanish, and then there are loops. A hand on the wall can circle an island for ever. So can the to-do list, and the guide’s marks can give up with the treasure in reach.',
      'Below, a hand on the wall and Trémaux’s rule walk the same maze. Go to their first difference, and ask what each will do next.',
    ],
    example: 'A hand beside Trémaux',
  },
  {
    heading: 'What does better',
    paragraphs: [
      'Trémaux adds one rule to the marks: on reaching a known cell by a new passage, turn back. That cuts every loop, so no passage is walked more than twice.',
      'To collect 301 treasures in one maze, the guide maps it once and then takes shortest paths. The map goes stale as walls vanish. Spelunk’s best strategy weighs each wall by how long ago it was seen, and plans through the ones that have probably gone.',
    ],
    example: 'Farming by the odds',
    step: 1500,
  },
];
