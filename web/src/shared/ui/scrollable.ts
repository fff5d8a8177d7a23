const CONTROLS = 'a[href], button, input, select, textarea';

/** An attachment that lets the keyboard reach a scrolling area with no control of its own to focus. */
export function scrollable(area: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const overflows = area.scrollHeight > area.clientHeight || area.scrollWidth > area.clientWidth;
    if (overflows && !area.querySelector(CONTROLS)) area.tabIndex = 0;
    else area.removeAttribute('tabindex');
  });
  for (const element of [area, ...area.children]) observer.observe(element);
  return () => observer.disconnect();
}
