import { asSentence } from '../../shell/format';
import { download } from '../../shell/state/files';
import type { Session } from '../../shell/state/session';
import { SaveButton } from '../../shell/ui/SaveButton';
import { Verdict } from '../../shell/ui/Verdict';

interface Judged {
  readonly valid: boolean | null;
  readonly reason: string | null;
  readonly conditions?: readonly { name: string; met: boolean | null; detail: string }[] | null;
}

export function Answer({ session }: { session: Session }) {
  const judged = session.report<Judged>();
  if (!judged) return null;
  const [map] = session.outputs.value;
  const conditions = (judged.conditions ?? []).filter(({ met }) => met !== null);
  const nextSeed = String(Number(judged.options.seed) + 1);
  return (
    <Verdict
      good={Boolean(judged.valid)}
      title={judged.valid ? 'Every condition is met' : 'Not an answer'}
    >
      {conditions.length === 0 && judged.reason && <p>{asSentence(judged.reason)}</p>}
      <ul class="conditions">
        {conditions.map(({ name, met, detail }) => (
          <li key={name}>
            <span
              class={met ? 'is-good' : 'is-bad'}
              role="img"
              aria-label={met ? 'Met:' : 'Not met:'}
            >
              {met ? '✓' : '✗'}
            </span>
            {asSentence(detail)}
          </li>
        ))}
      </ul>
      {session.setup.value.command === 'mine generate' && (
        <div class="button-row wrapping">
          {map && <SaveButton label={map.label} onSave={(label) => download(label, map.bytes)} />}
          <button
            type="button"
            class="button"
            onClick={() => session.setOptions({ seed: nextSeed })}
          >
            Another map
          </button>
          {map && (
            <button type="button" class="button" onClick={() => session.setMode('mine solve')}>
              Wrap this map
            </button>
          )}
        </div>
      )}
    </Verdict>
  );
}
