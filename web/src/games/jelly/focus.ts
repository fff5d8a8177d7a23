import type { Attachment } from 'svelte/attachments';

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
