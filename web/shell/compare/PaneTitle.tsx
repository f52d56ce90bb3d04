import type { Session } from '../state/session';

/** What sets a run apart from the other, in the form's words. */
function differences(session: Session, other: Session): string[] {
  const options = session.info.value.options
    .filter(({ name }) => session.option(name) !== other.option(name))
    .map(({ name, label, type, choices }) => {
      const value = session.option(name);
      const choice = type === 'choice' && choices.find((it) => it.name === value);
      return choice ? choice.label : `${label}: ${value || 'none'}`;
    });
  const inputs = session.setup.value.inputs
    .filter((file) => !other.setup.value.inputs.some(({ bytes }) => bytes === file.bytes))
    .map(({ label }) => label);
  return [...options, ...inputs];
}

export function PaneTitle({ session, other }: { session: Session; other: Session }) {
  const words = differences(session, other).join(' · ');
  return (
    <p class="pane-title" title={words}>
      <strong>{session.leader ? 'B' : 'A'}</strong> {words || (session.leader && 'The same as A')}
    </p>
  );
}
