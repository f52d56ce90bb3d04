import { percent } from './format';

const HEIGHT = 64;
const WIDTH = 280;

/** The chance of each score, as bars. */
export function Distribution({ title, chances }: { title: string; chances: readonly number[] }) {
  const tallest = Math.max(...chances);
  const pitch = WIDTH / chances.length;
  const spoken = chances.flatMap((chance, score) =>
    chance >= 0.005 ? `${score}: ${percent(chance)}` : [],
  );
  return (
    <section>
      <h2>{title}</h2>
      <svg
        class="dice-chart"
        viewBox={`0 -12 ${WIDTH} ${HEIGHT + 26}`}
        role="img"
        aria-label={`The chance of each score. ${spoken.join(', ')}`}
      >
        {chances.map((chance, score) => {
          const height = chance > 0 ? Math.max(0.6, (HEIGHT * chance) / tallest) : 0;
          const middle = (score + 0.5) * pitch;
          return (
            <g key={score}>
              <title>{`${score}: ${percent(chance)}`}</title>
              <rect
                x={score * pitch + 1}
                y={HEIGHT - height}
                width={pitch - 2}
                height={height}
                rx="1.5"
                fill={`var(--${score === 0 ? 'bad' : 'trail'})`}
              />
              {chance >= 0.005 && (
                <text class="small" x={middle} y={HEIGHT - height - 3}>
                  {Math.round(100 * chance)}
                </text>
              )}
              <text x={middle} y={HEIGHT + 11}>
                {score}
              </text>
            </g>
          );
        })}
      </svg>
    </section>
  );
}
