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
