/**
 * A browser that translates the page swaps each text for a `<font>` of its own, and the page then goes on changing
 * a text that is no longer there. So a swapped text is put back when it changes, to be translated afresh.
 */
export function followTranslation(): void {
  const standIns = new WeakMap<Node, Element>();
  const swapped = new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (!target.isConnected) standIns.get(target)?.replaceWith(target);
    }
  });
  new MutationObserver((changes) => {
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of changes) {
      const text = removedNodes[0];
      if (text?.nodeType !== Node.TEXT_NODE) continue;
      const font = [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === 'FONT');
      if (!font) continue;
      standIns.set(text, font as Element);
      swapped.observe(text, { characterData: true });
    }
  }).observe(document.body, { childList: true, subtree: true });
}
