import type { Attachment } from 'svelte/attachments';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The button in the next row up or down that is nearest to this one. */
function inNextRow(buttons: HTMLElement[], from: HTMLElement, way: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const distance = (button: HTMLElement) => {
    const { x, y } = button.getBoundingClientRect();
    return (y - here.y) * way > here.height / 2 ? Math.hypot(x - here.x, y - here.y) : Infinity;
  };
  return buttons.filter((button) => distance(button) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

/** Makes a group of buttons one stop for Tab, with the arrow keys moving within it. */
export const roving: Attachment<HTMLElement> = (group) => {
  const buttons = () => [...group.querySelectorAll('button')];
  const settle = () => {
    const all = buttons();
    const stop =
      all.find((button) => button === document.activeElement) ??
      all.find((button) => button.hasAttribute('data-suggested')) ??
      all[0];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
  };
  const move = (event: KeyboardEvent) => {
    const way = STEPS[event.key];
    if (!way) return;
    event.preventDefault();
    const all = buttons();
    const from = event.target as HTMLButtonElement;
    const beside = all.at((all.indexOf(from) + way) % all.length);
    const isUpright = event.key === 'ArrowUp' || event.key === 'ArrowDown';
    ((isUpright && inNextRow(all, from, way)) || beside)?.focus();
  };
  const watcher = new MutationObserver(settle);
  watcher.observe(group, { childList: true, subtree: true, attributeFilter: ['data-suggested'] });
  group.addEventListener('keydown', move);
  group.addEventListener('focusin', settle);
  settle();
  return () => watcher.disconnect();
};

/** When the button with the focus goes away, the focus moves to the main button, which never does. */
export const keepsFocus: Attachment<HTMLElement> = (table) => {
  let last: Element | null = null;
  const rescue = () => {
    const isGone = last && (!last.isConnected || last.closest('[inert]'));
    if (!isGone || ![document.body, last].includes(document.activeElement as Element)) return;
    table.querySelector<HTMLElement>('[data-tap="main"]')?.focus();
  };
  const watcher = new MutationObserver(rescue);
  watcher.observe(table, { childList: true, subtree: true, attributeFilter: ['inert'] });
  table.addEventListener('focusin', (event) => (last = event.target as Element));
  return () => watcher.disconnect();
};
