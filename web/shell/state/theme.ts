import { computed, effect, signal } from '@preact/signals';

const STORAGE_KEY = 'spelunk.theme';

function watchMedia(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

function stored(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

const systemIsDark = watchMedia('(prefers-color-scheme: dark)');
const chosen = signal(stored());

export const reducedMotion = watchMedia('(prefers-reduced-motion: reduce)');
export const isDark = computed(() => (chosen.value ? chosen.value === 'dark' : systemIsDark.value));

export function toggleTheme(): void {
  chosen.value = isDark.value ? 'light' : 'dark';
  try {
    localStorage.setItem(STORAGE_KEY, chosen.value);
  } catch {
    // With storage blocked the choice lasts as long as the page.
  }
}

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});
