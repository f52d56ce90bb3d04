import { formatNumber } from '../format';

interface Props {
  readonly title?: string;
  readonly facts: Readonly<Record<string, string | number>>;
}

export function Facts({ title, facts }: Props) {
  return (
    <section>
      {title && <h2>{title}</h2>}
      <dl class="facts">
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
