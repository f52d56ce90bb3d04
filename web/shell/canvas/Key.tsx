import type { ComponentChildren } from 'preact';
import type { Colour } from './palette';

const SHAPES = {
  cell: <rect class="solid edged" x="1" y="1" width="14" height="14" rx="3" />,
  line: <path d="M2 8h12" stroke-width="3" />,
  thin: <path d="M2 8h12" stroke-width="1.5" />,
  dashes: <path d="M2 8h12" stroke-width="3" stroke-dasharray="2 5" />,
  dot: <circle class="solid" cx="8" cy="8" r="3.5" />,
  ring: <circle cx="8" cy="8" r="4" stroke-width="1.8" />,
  cross: <path d="M4 4l8 8M4 12l8-8" stroke-width="2" />,
  bar: <path d="M8 2v9M3 11h10" stroke-width="2" />,
  ticks: <path d="M6 3v10M10 3v10" stroke-width="2" />,
  square: <rect x="3" y="3" width="10" height="10" stroke-width="2" />,
  plus: <path d="M3 8h10M8 3v10" stroke-width="2.4" />,
  arrow: <path d="M2 8h12M10 4l4 4-4 4" stroke-width="1.8" />,
  wedge: <path class="solid" d="M2 3h12L2 14z" />,
  star: <path class="solid" d="M8 1l6 7-6 7-6-7z" />,
  rover: <path class="solid outlined" d="M14 8L3 13l2-5-2-5z" />,
};

interface Props {
  readonly colour: Colour;
  readonly shape?: keyof typeof SHAPES;
  /** A letter on a disc, in place of a shape. */
  readonly letter?: string;
  readonly children: ComponentChildren;
}

/** One entry of a legend. */
export function Key({ colour, shape = 'cell', letter, children }: Props) {
  return (
    <li>
      <svg viewBox="0 0 16 16" aria-hidden="true" style={{ color: `var(--${colour})` }}>
        {letter ? <circle class="solid" cx="8" cy="8" r="8" /> : SHAPES[shape]}
        <text x="8" y="11.6">
          {letter}
        </text>
      </svg>
      {children}
    </li>
  );
}
