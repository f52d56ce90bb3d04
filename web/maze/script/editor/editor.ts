// CodeMirror, which loads on demand. Each file keeps its own cursor and history.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { localCompletionSource, pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import type { Fault } from '../../../../wasm/types';
import { asSentence } from '../../../shell/format';
import { EDITOR_KEYS } from '../files';
import { gameCompletion } from './completion';
import { breakpointLines, marks, showBreakpoints, showLine, toggleBreakpoint } from './marks';
import { theme } from './theme';

const TYPING_MILLISECONDS = 400;

export interface Listener {
  edited(file: string, text: string): void;
  marked(file: string, breakpoints: readonly number[]): void;
  modules(): ReadonlyMap<string, string>;
}

/** Left to the browser, typing over a selection makes an inline style, which the policy forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  const { from, to, empty } = state.selection.main;
  if (inputType !== 'insertText' || !data || empty) return false;
  const typed = () =>
    state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  const handlers = state.facet(EditorView.inputHandler);
  if (!handlers.some((handle) => handle(view, from, to, data, typed))) view.dispatch(typed());
  return true;
}

export class ScriptEditor {
  readonly #view: EditorView;
  readonly #listener: Listener;
  readonly #closed = new Map<string, EditorState>();
  #file = '';
  #typing: ReturnType<typeof setTimeout> | undefined;

  constructor(parent: HTMLElement, listener: Listener) {
    this.#listener = listener;
    // In a shadow root CodeMirror adopts its styles; the page's policy forbids the tag it would add.
    const root = parent.shadowRoot ?? parent.attachShadow({ mode: 'open' });
    this.#view = new EditorView({ parent: root, root });
  }

  get focused(): boolean {
    return this.#view.hasFocus;
  }

  open(file: string, text: string): void {
    this.#closed.set(this.#file, this.#view.state);
    if (file === this.#file && this.#view.state.doc.toString() === text) return;
    clearTimeout(this.#typing);
    this.#typing = undefined;
    const known = this.#closed.get(file);
    this.#file = file;
    this.#view.setState(known?.doc.toString() === text ? known : this.#fresh(file, text));
  }

  /** Reports what has been typed, without waiting for a pause. */
  flush(): void {
    if (this.#typing === undefined) return;
    clearTimeout(this.#typing);
    this.#typing = undefined;
    const [file, { state }] = [this.#file, this.#view];
    this.#listener.edited(file, state.doc.toString());
    this.#listener.marked(file, breakpointLines(state));
  }

  showLine(line: number | undefined, reveal: boolean): void {
    if (this.#typing !== undefined) return;
    const scroll =
      reveal && line ? [EditorView.scrollIntoView(this.#offsetOf(line, 1), { yMargin: 40 })] : [];
    this.#view.dispatch({ effects: [showLine.of(line), ...scroll] });
  }

  showBreakpoints(lines: readonly number[]): void {
    this.#view.dispatch({ effects: showBreakpoints.of(lines) });
  }

  showFault(fault: Fault | undefined): void {
    const { state } = this.#view;
    const from = this.#offsetOf(fault?.line ?? 1, fault?.column ?? 1);
    const to = Math.min(Math.max(state.wordAt(from)?.to ?? 0, from + 1), state.doc.lineAt(from).to);
    const found = fault
      ? [{ from, to, severity: 'error' as const, message: asSentence(fault.message) }]
      : [];
    this.#view.dispatch(setDiagnostics(state, found));
  }

  goTo(line: number, column: number): void {
    this.#view.dispatch({
      selection: { anchor: this.#offsetOf(line, column) },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  toggleBreakpoint(): void {
    toggleBreakpoint(this.#view);
  }

  destroy(): void {
    clearTimeout(this.#typing);
    this.#typing = undefined;
    this.#view.destroy();
  }

  /** Columns count characters. */
  #offsetOf(line: number, column: number): number {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    return from + [...text].slice(0, column - 1).join('').length;
  }

  #fresh(file: string, doc: string): EditorState {
    const watch = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged) {
        clearTimeout(this.#typing);
        this.#typing = setTimeout(() => this.flush(), TYPING_MILLISECONDS);
      } else if (transactions.some((change) => change.isUserEvent('breakpoint'))) {
        this.#listener.marked(file, breakpointLines(state));
      }
    });
    const extensions = [
      marks,
      theme,
      watch,
      history(),
      EditorView.lineWrapping,
      pythonLanguage,
      indentUnit.of(doc.match(/:\n( +)\S/)?.[1] ?? '\t'),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({
        override: [gameCompletion(() => this.#listener.modules()), localCompletionSource],
        icons: false,
      }),
      placeholder('Paste a script from the game, or start typing.'),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.domEventHandlers({ blur: () => this.flush(), beforeinput: typeOverSelection }),
      EditorView.contentAttributes.of({
        'aria-label': `The code of ${file}`,
        'aria-description': EDITOR_KEYS,
        tabindex: '0',
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
