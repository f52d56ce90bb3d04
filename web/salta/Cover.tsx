import { Token } from './board/Token';

const PIECES = [
  ['green', 'sun 2', 2, 3],
  ['green', 'moon 4', 1, 4],
  ['green', 'star 1', 5, 4],
  ['green', 'sun 5', 6, 3],
  ['red', 'sun 3', 3, 2],
  ['red', 'moon 1', 6, 1],
  ['red', 'star 4', 1, 0],
] as const;

export function Cover() {
  return (
    <g class="salta-cover" transform="scale(30)">
      {Array.from({ length: 40 }, (_, index) => [index % 8, index >> 3] as const)
        .filter(([x, y]) => (x + y) % 2 === 1)
        .map(([x, y]) => (
          <rect key={`${x} ${y}`} class="dark" x={x} y={y} width="1" height="1" />
        ))}
      {PIECES.map(([side, name, x, y]) => (
        <g key={name} transform={`translate(${x + 0.5} ${y + 0.5})`}>
          <Token side={side} name={name} />
        </g>
      ))}
      <path stroke="var(--lamp)" stroke-width=".13" d="M2.5 3Q2.6 1.4 4.5 1.5m-.3-.25.3.25-.3.22" />
    </g>
  );
}
