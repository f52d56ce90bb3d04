import { FACES } from './Die';

const DICE = [
  ['T', 26, 22, -9],
  ['R', 96, 14, 5],
  ['R', 168, 24, 12],
  ['H', 40, 90, 7],
  ['C', 102, 82, -6],
  ['K', 164, 92, -13],
] as const;

export function Cover() {
  return (
    <>
      {DICE.map(([letter, x, y, angle]) => (
        <g
          key={x}
          class={`die ${FACES[letter]?.name}`}
          transform={`translate(${x} ${y}) scale(1.75) rotate(${angle} 12 12)`}
        >
          <rect x="-2.2" y="-2.2" width="28.4" height="28.4" rx="6" />
          <path d={FACES[letter]?.shape} fill-rule="evenodd" />
        </g>
      ))}
    </>
  );
}
