import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { counted } from '../../shell/format';
import type { Texts } from '../../shell/links/link';
import type { Session } from '../../shell/state/session';
import { OptionsForm } from '../../shell/ui/OptionsForm';
import { Batch } from './batch';
import type { Scored } from './score';

const OFFERED = ['algorithm', 'seconds', 'seed'];

export function BatchPanel({ session }: { session: Session }) {
  const values = useSignal<Texts>({ algorithm: 'best', seconds: '1' });
  const batch = useSignal<Batch | undefined>(undefined);
  const rows = session.report<Scored>()?.tasks;
  const current = batch.value;
  useEffect(() => () => current?.stop(), [current, session.setup.value.inputs]);
  const options = session
    .describe('mine solve')
    .options.filter(({ name }) => OFFERED.includes(name))
    .map((option) => ({ ...option, advanced: false }));

  return (
    <section aria-label="Solve them all">
      <h2>Solve them all</h2>
      <OptionsForm
        options={options}
        values={values.value}
        onChange={(name, value) => (values.value = { ...values.value, [name]: value })}
      />
      {current?.running.value ? (
        <>
          <progress aria-label="Tasks solved" value={current.done.value} max={current.total} />
          <button type="button" class="button" onClick={() => current.stop()}>
            Stop and keep the best
          </button>
        </>
      ) : (
        <button
          type="button"
          class="button primary"
          disabled={!rows}
          onClick={() => (batch.value = new Batch(session, rows ?? [], values.value))}
        >
          Solve and keep the better
        </button>
      )}
      {current && (
        <p class="hint" role="status">
          {current.done.value} of {counted(current.total, 'task')} tried, {current.improved.value}{' '}
          improved. {current.failures.value.slice(0, 3).join('; ')}
        </p>
      )}
    </section>
  );
}
