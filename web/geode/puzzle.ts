import './geode.css';
import './rules.css';
import './sheets.css';
import type { Puzzle } from '../shell/puzzle';
import { audit } from './audit/mode';
import { Cover } from './Cover';
import { diagnose } from './diagnose/mode';
import { check, play } from './game/modes';
import { solve } from './solve/mode';

export const geode: Puzzle = {
  name: 'geode',
  title: 'Geodes',
  tagline: 'Plan a robot factory, and find the pruning rule that is wrong. Advent of Code 2022.',
  Cover,
  modes: [solve, diagnose, audit, play, check],
};
