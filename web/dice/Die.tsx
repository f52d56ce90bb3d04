import { counted } from '../shell/format';
import './die.css';
import { upTo } from './format';

export const LETTERS = 'TRHCK';

export const FACES: Readonly<Record<string, { name: string; shape: string }>> = {
  T: {
    name: 'tank',
    shape:
      'M8 7h6l1 1.6h7v1.8h-6.5l.5 1.6H6.5zM5 13h14a3 3 0 0 1 0 6H5a3 3 0 0 1 0-6zm.5 2a1 1 0 1 0 0 2h13a1 1 0 1 0 0-2z',
  },
  R: { name: 'ray', shape: 'M14.5 2 5 13.5h5.5L9 22l10-12.5h-6z' },
  H: {
    name: 'human',
    shape:
      'M12 2a2.6 2.6 0 1 1 0 5.2A2.6 2.6 0 0 1 12 2zM9.5 8h5l4 5.5-1.6 1.2-2.2-2.9V22h-2.1v-6h-1.2v6H9.3V11.8l-2.2 2.9-1.6-1.2z',
  },
  C: {
    name: 'cow',
    shape:
      'M5 2.5c.5 2 2 2.8 3.5 3h7c1.5-.2 3-1 3.5-3 .8 2.3 0 4-1.3 5L23 8c-.8 2.4-3 3.2-5.5 2.8L17 14.5c2.5 2.5 1.5 7-2 7H9c-3.5 0-4.5-4.5-2-7l-.5-3.7C4 11.2 1.8 10.4 1 8l5.3-.5C5 6.5 4.2 4.8 5 2.5zM9.5 9.5a1.1 1.1 0 1 0 0 2.2 1.1 1.1 0 0 0 0-2.2zm5 0a1.1 1.1 0 1 0 0 2.2 1.1 1.1 0 0 0 0-2.2zM10 15.5a2 2 0 0 0 0 4h4a2 2 0 0 0 0-4z',
  },
  K: {
    name: 'chicken',
    shape:
      'M14 2l1.5 1.2L17 2l.8 2.2c1 .4 1.6 1.1 1.8 2L22.5 7.5l-2.7 1.2c1.4 4.8-1.3 8.6-5.8 9.5V20.5h2V22h-6v-1.5h2.3v-2.1C6.5 18.4 3 14.5 2.5 6.5c2.5.5 4 2 5.2 4 3 .8 5.3-.5 5.5-3.5.1-1.1.5-1.9 1.2-2.5zM17 5.7a.9.9 0 1 0 0 1.8.9.9 0 0 0 0-1.8z',
  },
};

export const countOf = (dice: string, letter: string): number => dice.split(letter).length - 1;

export const sorted = (dice: string): string =>
  [...LETTERS].map((letter) => letter.repeat(countOf(dice, letter))).join('');

/** "2 tanks, 1 cow" */
export function inWords(dice: string): string {
  const groups = Object.entries(FACES).filter(([letter]) => dice.includes(letter));
  return (
    groups.map(([letter, { name }]) => counted(countOf(dice, letter), name)).join(', ') || 'nothing'
  );
}

export function Die({ letter, kind = '' }: { letter: string; kind?: string }) {
  const face = FACES[letter];
  return (
    <svg class={`die ${face?.name ?? 'blank'} ${kind}`} viewBox="-3 -3 30 30" aria-hidden="true">
      <rect x="-2.2" y="-2.2" width="28.4" height="28.4" rx="6" />
      {face && <path d={face.shape} fill-rule="evenodd" />}
    </svg>
  );
}

/** All the dice of a turn in one row: those held, those rolled, and blanks for the rest. */
export function Tray({ held, rolled, dice }: { held: string; rolled: string; dice: number }) {
  const blanks = Math.max(0, dice - held.length - rolled.length);
  return (
    <div
      class="dice-tray"
      role="img"
      aria-label={`Held: ${inWords(held)}. Rolled: ${inWords(rolled)}.`}
    >
      {[...held].map((letter, at) => (
        <Die key={at} letter={letter} kind={at === held.length - 1 ? 'held last' : 'held'} />
      ))}
      {[...rolled].map((letter, at) => (
        <Die key={held.length + at} letter={letter} />
      ))}
      {upTo(blanks).map((at) => (
        <Die key={dice - at} letter="" />
      ))}
    </div>
  );
}

/** A small roll. What was not set aside from it is faint. */
export function Roll({ dice, taken }: { dice: string; taken?: string }) {
  const isLeft = (letter: string) => taken !== undefined && letter !== taken && letter !== 'T';
  return (
    <span class="dice-roll" role="img" aria-label={inWords(dice)}>
      {[...dice].map((letter, at) => (
        <Die key={at} letter={letter} kind={isLeft(letter) ? 'left' : ''} />
      ))}
    </span>
  );
}
