import { CircleDot, RedoDot, UndoDot } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { textFile } from '../../../wasm/files';
import type { Fault } from '../../../wasm/types';
import { notify } from '../../shell/state/notices';
import type { Session } from '../../shell/state/session';
import { FaultNote } from '../../shell/ui/FaultNote';
import { IconButton } from '../../shell/ui/IconButton';
import { breakpointsIn, goToBreakpoint, setBreakpoints } from './breakpoints';
import type { Listener, ScriptEditor } from './editor/editor';
import { FileBar } from './FileBar';
import { EDITOR_KEYS, filesOf, nameOf, SCRIPT_INPUTS, setFiles, textOf } from './files';
import type { ScriptFrame } from './reports';

/** Steps a second above which the editor stays on one file. */
const FASTEST_FOLLOWED = 5;
const NO_SCRIPT = textFile('script', '', 'main.py');

const listenerFor = (session: Session): Listener => ({
  edited(name, text) {
    const files = filesOf(session).map((file) =>
      nameOf(file.label) === name ? textFile(file.name, text, file.label) : file,
    );
    setFiles(session, files.length > 0 ? files : [textFile('script', text, name)], {
      mergeKey: name,
    });
  },
  marked: (name, lines) => setBreakpoints(session, name, lines),
  modules: () =>
    new Map(
      filesOf(session)
        .slice(1)
        .map((file) => [nameOf(file.label).replace(/\.\w*$/, ''), textOf(file)]),
    ),
});

function useEditor(session: Session) {
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<ScriptEditor>();
  useEffect(() => {
    let made: ScriptEditor | undefined;
    import('./editor/editor').then(
      ({ ScriptEditor }) => {
        if (parent.current) made = new ScriptEditor(parent.current, listenerFor(session));
        setEditor(made);
      },
      () => notify('The editor could not be loaded. Reload the page to try again.'),
    );
    // The timeline's keys are letters and arrows here.
    parent.current?.addEventListener('keydown', (event) => event.stopPropagation());
    return () => made?.destroy();
  }, [session]);
  return { parent, editor };
}

function Breakpoints({ session, onToggle }: { session: Session; onToggle: () => void }) {
  const none = !session.view.value.break;
  return (
    <div class="button-row">
      <IconButton label="Breakpoint at the cursor" keys="F9" icon={CircleDot} onClick={onToggle} />
      <IconButton
        label="Previous breakpoint"
        icon={UndoDot}
        disabled={none}
        onClick={() => goToBreakpoint(session, 'previous')}
      />
      <IconButton
        label="Next breakpoint"
        icon={RedoDot}
        disabled={none}
        onClick={() => goToBreakpoint(session, 'next')}
      />
    </div>
  );
}

/** The script's files in an editor, with the line about to run if there is a timeline. */
export function Code({ session }: { session: Session }) {
  const { timeline } = session;
  const { parent, editor } = useEditor(session);
  const [chosen, choose] = useState('');
  const [sought, seek] = useState<{ fault: Fault }>();
  const files = filesOf(session);
  const open = files.find(({ label }) => nameOf(label) === chosen) ?? files[0] ?? NO_SCRIPT;
  const name = nameOf(open.label);

  const blame = session.blame.value;
  const fault = blame && SCRIPT_INPUTS.includes(blame.input ?? '') ? blame : undefined;
  const faultFile = nameOf(fault?.label ?? '');
  const frame = timeline.reel.value?.frame.value as ScriptFrame | undefined;
  const calls = frame?.state.ending === 'ended' ? [] : (frame?.state.calls ?? []);
  const line = calls.find(({ file }) => file === name)?.line;
  const breakpoints = breakpointsIn(session, name);

  useLayoutEffect(() => {
    const hurries =
      timeline.playhead.playing.peek() && timeline.playhead.speed.peek() > FASTEST_FOLLOWED;
    // A run that follows an edit passes through other files on the way to its end.
    const seeksEnd = chosen !== '' && timeline.reel.peek()?.scouting.peek();
    const atWork = frame?.state.ending === null && !seeksEnd;
    if (calls[0] && atWork && !hurries && !editor?.focused) choose(calls[0].file);
  }, [frame]);
  useLayoutEffect(() => editor?.open(name, textOf(open)), [editor, name, open.bytes]);
  useLayoutEffect(
    () => editor?.showBreakpoints(breakpoints),
    [editor, name, open.bytes, breakpoints.join()],
  );
  useLayoutEffect(() => editor?.showLine(line, !editor.focused), [editor, name, open.bytes, line]);
  useLayoutEffect(
    () => editor?.showFault(faultFile === name ? fault : undefined),
    [editor, name, fault],
  );
  useLayoutEffect(
    () => sought && editor?.goTo(sought.fault.line ?? 1, sought.fault.column ?? 1),
    [sought],
  );

  const goToFault = () => {
    choose(faultFile);
    seek(fault && { fault });
  };
  return (
    <section class="script-code" aria-label={session.leader ? 'Script B' : 'Script'}>
      <FileBar session={session} open={open} onOpen={choose} />
      <div class="code-text" ref={parent} />
      {fault && (
        <FaultNote fault={fault} named>
          <button type="button" class="button" onClick={goToFault}>
            Go to the place
          </button>
        </FaultNote>
      )}
      <div class="code-foot">
        {timeline.reel.value && (
          <Breakpoints session={session} onToggle={() => editor?.toggleBreakpoint()} />
        )}
        <p class="hint">{EDITOR_KEYS}</p>
      </div>
    </section>
  );
}
