import type { Session } from '../shell/state/session';
import { Segments } from '../shell/ui/Segments';

/** On a small screen the shell's choice of command is far down the page, so this stands in for it. */
export function ModeBar({ session }: { session: Session }) {
  const { command } = session.setup.value;
  return (
    <div class="dice-modes">
      <Segments
        label="Command"
        segments={session.puzzle.modes.map((mode) => ({ value: mode.command, label: mode.label }))}
        chosen={command}
        onChoose={(chosen) => chosen !== command && session.setMode(chosen)}
      />
    </div>
  );
}
