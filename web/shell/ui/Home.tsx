import { useEffect } from 'preact/hooks';
import { warmUpText } from '../canvas/scene';
import type { Puzzle } from '../puzzle';

export function Home({ puzzles }: { puzzles: readonly Puzzle[] }) {
  useEffect(() => void document.fonts.ready.then(warmUpText), []);
  return (
    <main class="home">
      <h1>Watch a search find its way</h1>
      <p class="lead">
        Pick a puzzle, run an algorithm, and stop at any step to see what it did and why.
      </p>
      <ul class="cards">
        {puzzles.map(({ name, title, tagline, Cover }) => (
          <li key={name}>
            <a class="card" href={`#/${name}`}>
              <svg viewBox="0 0 240 150" aria-hidden="true">
                <Cover />
              </svg>
              <h2>{title}</h2>
              <p>{tagline}</p>
            </a>
          </li>
        ))}
      </ul>
      <p class="hint">
        Have a puzzle of your own? Drop its file anywhere. It all runs in this browser, and nothing
        is uploaded.
      </p>
    </main>
  );
}
