/** `<dialog>` and `inert`, as far as the page uses them. `dialog-polyfill` cannot serve one inside a fixed screen. */

const topmost = () => [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1);
const firstIn = (dialog: HTMLElement) => dialog.querySelector<HTMLElement>('[tabindex], button, input');

export function supplyDialog(): void {
  Object.assign(Object.getPrototypeOf(document.createElement('dialog')), {
    showModal(this: HTMLElement) {
      for (const [name, value] of Object.entries({
        open: '',
        role: 'dialog',
        'aria-modal': 'true',
        'data-stand-in': '',
      }))
        this.setAttribute(name, value);
      firstIn(this)?.focus();
    },
  });
  addEventListener('keydown', ({ key }) => {
    const dialog = key === 'Escape' && topmost();
    if (dialog && dialog.dispatchEvent(new Event('cancel', { cancelable: true })))
      dialog.dispatchEvent(new Event('close'));
  });
  function sift(event: Event): void {
    const isOutside =
      event.target instanceof HTMLElement &&
      event.target.isConnected &&
      topmost()?.contains(event.target) === false;
    if (!isOutside) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener('click', sift, true);
}

export function guardFocus(hasDialog: boolean): void {
  addEventListener('focusin', ({ target }) => {
    const dialog = hasDialog ? undefined : topmost();
    if (!(target instanceof HTMLElement)) return;
    if (dialog && !dialog.contains(target)) firstIn(dialog)?.focus();
    else if (target.closest('[inert]')) target.blur();
  });
}
