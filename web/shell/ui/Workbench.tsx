import { useComputed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { Compare } from '../compare/Compare';
import { PairedCounters } from '../compare/Counters';
import type { Session } from '../state/session';
import { Facts } from './Facts';
import { Gallery } from './Gallery';
import { Inputs } from './Inputs';
import { OptionsForm } from './OptionsForm';
import { SearchStatus } from './SearchStatus';
import { Segments } from './Segments';
import { Theatre } from './Theatre';

interface Props {
  readonly session: Session;
}

function Counters({ session: { timeline, fault } }: Props) {
  const counters = timeline.frame.value?.state.counters;
  return counters && !fault.value ? <Facts title="At this step" facts={counters} /> : null;
}

function Modes({ session }: Props) {
  const { command } = session.setup.value;
  return (
    <div class="modes">
      <Segments
        label="Command"
        segments={session.puzzle.modes.map((mode) => ({ value: mode.command, label: mode.label }))}
        chosen={command}
        onChoose={(chosen) => chosen !== command && session.setMode(chosen)}
      />
    </div>
  );
}

function Settings({ session }: Props) {
  const { command, options } = session.setup.value;
  const Own = session.mode.value.Controls;
  const idle = session.mode.value.idle?.(session.fullSetup.value) ?? [];
  const offered = session.info.value.options
    .filter(({ name }) => !idle.includes(name))
    .map((option) => ({
      ...option,
      choices: option.choices?.filter(({ name }) => !idle.includes(`${option.name}.${name}`)),
    }));
  return (
    <>
      <OptionsForm
        key={command}
        options={offered}
        values={options}
        fault={session.fault.value}
        onChange={(name, value) => session.setOptions({ [name]: value })}
      />
      <Inputs session={session} idle={idle} />
      {Own && <Own session={session} />}
    </>
  );
}

/** Counts the first few frames. Laying all three columns out in one would stall a slow machine. */
function useFirstFrames(count: number): number {
  const [frames, setFrames] = useState(0);
  useEffect(() => setFrames(Math.min(frames + 1, count)), [frames]);
  return frames;
}

function Readout({ session }: Props) {
  const { Answer } = session.mode.value;
  const spoiled = useComputed(() =>
    Boolean(
      session.timeline.reel.value?.playback.incidental
        ? session.job.value?.fault.value
        : session.fault.value,
    ),
  );
  return spoiled.value ? null : <Answer session={session} />;
}

/** The frame that every puzzle shares. */
export function Workbench({ session }: Props) {
  const frames = useFirstFrames(2);
  const rival = session.rival.value;
  const chosen = session.comparison.chosen.value;
  return (
    <main class="workbench">
      <h1 class="unseen">{session.puzzle.title}</h1>
      {frames >= 1 && (
        <aside class="controls" aria-label="Input and options">
          <Gallery session={session} />
          <Modes session={session} />
          <Compare session={session} />
          <Settings key={chosen} session={chosen} />
        </aside>
      )}
      <Theatre session={session}>
        <Modes session={session} />
      </Theatre>
      <aside class="readout" aria-label="Answer and counters">
        <SearchStatus session={chosen} />
        {frames >= 2 &&
          (rival ? <PairedCounters sessions={[session, rival]} /> : <Counters session={session} />)}
        {frames >= 2 && <Readout key={chosen} session={chosen} />}
      </aside>
    </main>
  );
}
