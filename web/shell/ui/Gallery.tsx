import { useComputed } from '@preact/signals';
import { useId } from 'preact/hooks';
import type { Session } from '../state/session';

export function Gallery({ session }: { session: Session }) {
  const { gallery, name } = session.puzzle;
  const { examples } = gallery;
  const shown = useComputed(() =>
    gallery.find(session.setup.value, session.rival.value?.setup.value.options),
  ).value;
  const id = useId();
  return (
    <section class="field">
      <div class="field-head">
        <label for={id}>Example</label>
        <a href={`#/learn/${name}`}>How it works</a>
      </div>
      <select
        id={id}
        value={shown?.title ?? ''}
        onChange={({ currentTarget }) => {
          const example = examples.find(({ title }) => title === currentTarget.value);
          if (example) session.open(gallery.placeOf(example));
        }}
      >
        <option value="" disabled>
          Choose one of {examples.length}…
        </option>
        {examples.map(({ title }) => (
          <option key={title}>{title}</option>
        ))}
      </select>
      {shown && <p class="lesson">{shown.lesson}</p>}
    </section>
  );
}
