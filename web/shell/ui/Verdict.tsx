import { CircleAlert, CircleCheck } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

interface Props {
  readonly good: boolean;
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** The headline of an answer. */
export function Verdict({ good, title, children }: Props) {
  const Icon = good ? CircleCheck : CircleAlert;
  return (
    <section class={`verdict ${good ? 'good' : 'bad'}`} aria-label="Answer">
      <h2>
        <Icon size={20} aria-hidden="true" />
        {title}
      </h2>
      {children}
    </section>
  );
}
