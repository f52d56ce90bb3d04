import { useSignal } from '@preact/signals';
import { Keyboard, Moon, Sun, X } from 'lucide-preact';
import { dismiss, notices } from '../state/notices';
import { update } from '../state/offline';
import type { Router } from '../state/router';
import { isDark, toggleTheme } from '../state/theme';
import { DropZone } from './DropZone';
import { Embedded } from './Embedded';
import { Home } from './Home';
import { IconButton } from './IconButton';
import { KeysDialog } from './KeysDialog';
import { Lesson } from './Lesson';
import { ShareButton } from './Share';
import { Workbench } from './Workbench';

function Header({ router }: { router: Router }) {
  const { session } = router;
  const showsKeys = useSignal(false);
  return (
    <header class="masthead">
      <a class="brand" href="#/" aria-label="Spelunk">
        <img src="./icon.svg" alt="" width="28" height="28" />
        <span>Spelunk</span>
      </a>
      <nav aria-label="Puzzles">
        {router.shelf.cards.map((puzzle) => (
          <a
            key={puzzle.name}
            class="tab"
            href={`#/${puzzle.name}`}
            aria-current={puzzle.name === router.puzzle?.name ? 'page' : undefined}
          >
            {puzzle.title}
          </a>
        ))}
      </nav>
      <div class="button-row">
        {session && (
          <IconButton
            label="Keys"
            class="wide-only"
            icon={Keyboard}
            onClick={() => (showsKeys.value = true)}
          />
        )}
        <IconButton
          label={isDark.value ? 'Light theme' : 'Dark theme'}
          icon={isDark.value ? Sun : Moon}
          onClick={toggleTheme}
        />
        {session && <ShareButton key={session} session={session} />}
      </div>
      {showsKeys.value && <KeysDialog onClose={() => (showsKeys.value = false)} />}
    </header>
  );
}

function Notices() {
  return (
    <div class="notices" role="status">
      {update.value && (
        <p>
          <span>A newer Spelunk is ready. Your run stays as it is.</span>
          <button type="button" class="button" onClick={update.value}>
            Update
          </button>
          <IconButton label="Dismiss" icon={X} onClick={() => (update.value = undefined)} />
        </p>
      )}
      {notices.value.map((text) => (
        <p key={text}>
          <span>{text}</span>
          <IconButton label="Dismiss" icon={X} onClick={() => dismiss(text)} />
        </p>
      ))}
    </div>
  );
}

function Main({ router }: { router: Router }) {
  const screen = router.screen.value;
  if (screen.kind === 'puzzle') return <Workbench key={screen.session} session={screen.session} />;
  if (screen.kind === 'home') return <Home cards={router.shelf.cards} />;
  if (screen.kind === 'lesson') return <Lesson key={screen.puzzle} puzzle={screen.puzzle} />;
  if (screen.kind !== 'failed') return <main class="message-page" aria-busy="true" />;
  return (
    <main class="message-page">
      <h1>{screen.title}</h1>
      <p role="alert">{screen.message}</p>
      <a class="button primary" href="#/">
        See the puzzles
      </a>
    </main>
  );
}

export function App({ router }: { router: Router }) {
  const { session } = router;
  if (session?.embedded) {
    return (
      <>
        <Embedded key={session} session={session} />
        <Notices />
      </>
    );
  }
  return (
    <>
      <Header router={router} />
      <Main router={router} />
      <Notices />
      <DropZone router={router} />
    </>
  );
}
