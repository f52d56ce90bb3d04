import type { Range, Valued } from './types';

const signed = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

export const rangeText = ({ least, most }: Range): string =>
  least === most ? String(least) : `${least} to ${most}`;

/** The mover's lead in moves. */
export function valueText({ value, ending, at_most }: Valued): string {
  if (value === null) return '–';
  const lead = ending ? `${ending} by ${Math.abs(Math.round(value))}` : signed.format(value);
  return (at_most ? '≤ ' : '') + lead.replace('-', '−');
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
