import type { ComponentChildren } from 'preact';
import type { Fault } from '../../../wasm/types';
import { asSentence } from '../format';

interface Props {
  readonly fault: Fault;
  /** Whether to say which input, and to announce it. */
  readonly named?: boolean;
  readonly children?: ComponentChildren;
}

export function FaultNote({ fault, named, children }: Props) {
  const parts = [
    named && (fault.label ?? fault.input),
    fault.line && `line ${fault.line}, column ${fault.column}`,
  ];
  const place = parts.filter(Boolean).join(', ').replace(/^line/, 'Line');
  return (
    <div class="fault" role={named ? 'alert' : undefined}>
      <p>
        {place && <strong>{place}: </strong>}
        {place || fault.option ? `${fault.message}.` : asSentence(fault.message)}
      </p>
      {children}
    </div>
  );
}
