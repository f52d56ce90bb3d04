import { useEffect, useRef, useState } from 'preact/hooks';
import type { Chapter, Puzzle } from '../puzzle';
import { Session } from '../state/session';
import { OpenLink } from './Embedded';
import { Theatre } from './Theatre';

/** A chapter's example, which starts when it first comes near the screen. */
function Figure({ puzzle, chapter }: { puzzle: Puzzle; chapter: Chapter }) {
  const holder = useRef<HTMLElement>(null);
  const [session, setSession] = useState<Session>();
  const example = puzzle.gallery.examples.find(({ title }) => title === chapter.example);
  useEffect(() => {
    if (!example) return;
    const place = { ...puzzle.gallery.placeOf(example), step: chapter.step ?? Infinity };
    let made: Session | undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        if (made || !entries.some(({ isIntersecting }) => isIntersecting)) return;
        made = new Session(puzzle, { ...place, embed: { from: 0, to: Infinity } });
        setSession(made);
      },
      { rootMargin: '300px' },
    );
    observer.observe(holder.current as HTMLElement);
    return () => {
      observer.disconnect();
      made?.dispose();
    };
  }, [example]);
  return (
    <figure ref={holder}>
      {session ? <Theatre session={session} name={chapter.example} /> : <div class="theatre" />}
      <figcaption>
        {example?.lesson}{' '}
        {session && <OpenLink session={session}>Open “{chapter.example}”</OpenLink>}
      </figcaption>
    </figure>
  );
}

/** A puzzle's explanation, with a running example in each chapter. */
export function Lesson({ puzzle }: { puzzle: Puzzle }) {
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <main class="lesson-page">
      <h1>{puzzle.title}: how it works</h1>
      <p class="lead">{puzzle.tagline}</p>
      {puzzle.lesson.map((chapter) => (
        <section key={chapter.heading}>
          <h2>{chapter.heading}</h2>
          {chapter.paragraphs.map((text) => (
            <p key={text}>{text}</p>
          ))}
          <Figure puzzle={puzzle} chapter={chapter} />
        </section>
      ))}
      <a class="button primary" href={`#/${puzzle.name}`}>
        Try it yourself
      </a>
    </main>
  );
}
