import { useComputed } from '@preact/signals';
import { useId } from 'preact/hooks';
import { exampleShown, examplesOf, setupOf } from '../state/gallery';
import type { Session } from '../state/session';

export function Gallery({ session }: { session: Session }) {
  const { name } = session.puzzle;
  const examples = examplesOf(name);
  const shown = useComputed(() => exampleShown(name, session.setup.value)).value;
  const id = useId();
  return (
    <section class="field">
      <label for={id}>Example</label>
      <select
        id={id}
        value={shown?.title ?? ''}
        onChange={({ currentTarget }) => {
          const example = examples.find(({ title }) => title === currentTarget.value);
          if (example) session.open(setupOf(name, example));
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
