import type { Mode } from '../puzzle';
import { Answer } from './Answer';
import { Picture } from './Picture';

/** The view of any command that core/base/tournament.h makes. */
export const raceMode = (command: string, label: string): Mode => ({
  command,
  label,
  playback: () => undefined,
  watch: () => ({ live: ['standings'] }),
  idle: () => ['threads'],
  Picture,
  Answer,
});
