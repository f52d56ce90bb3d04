import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Fault } from '../../../wasm/types';
import type { Texts } from '../links/link';
import { faultOf } from '../state/notices';
import type { Session } from '../state/session';
import { search } from '../workers/search';
import { FaultNote } from './FaultNote';
import { OptionsForm } from './OptionsForm';

interface Props {
  readonly session: Session;
  readonly command: string;
  readonly input: string;
}

/** The form of a command whose output becomes an input. */
export function Generator({ session, command, input }: Props) {
  const values = useSignal<Texts>({});
  const fault = useSignal<Fault | undefined>(undefined);
  const latest = useRef(0);
  const { options } = session.describe(command);

  const generate = async (changes: Texts) => {
    const turn = ++latest.current;
    values.value = { ...values.value, ...changes };
    try {
      const { outputs } = await search({ command, options: values.value });
      if (turn !== latest.current) return;
      fault.value = undefined;
      session.setInput(input, outputs.slice(0, 1));
    } catch (error) {
      if (turn === latest.current) fault.value = faultOf(error);
    }
  };
  const nextSeed = String((Number(values.value.seed) || 1) + 1);
  return (
    <div class="generator">
      <OptionsForm
        options={options}
        values={values.value}
        fault={fault.value}
        onChange={(name, value) => (values.value = { ...values.value, [name]: value })}
      />
      {fault.value && !fault.value.option && <FaultNote fault={fault.value} />}
      <div class="button-row">
        <button type="button" class="button primary" onClick={() => generate({})}>
          Generate
        </button>
        <button type="button" class="button" onClick={() => generate({ seed: nextSeed })}>
          Next seed
        </button>
      </div>
    </div>
  );
}
