/** In pixels. Smaller letters cannot be read. */
const SMALLEST = 10;
/** Below this, a long word is broken before the letters shrink any further. */
const COMFORTABLE = 14;

/**
 * An attachment that gives a list the largest letters, up to those of its style, at which every `[data-words]`
 * in it fits its box. All then have the same size, so that no answer stands out.
 */
export function shrunk(list: HTMLElement): () => void {
  function fit(): void {
    const boxes = [...list.querySelectorAll('[data-words]')];
    const spills = ({ scrollWidth, clientWidth, clientHeight, parentElement }: Element) =>
      scrollWidth > clientWidth || clientHeight > parentElement!.clientHeight;
    list.style.fontSize = '';
    list.style.overflowWrap = 'normal';
    // A projector's frame names its least letters as the list's minimum height, which is how they come in pixels.
    const { fontSize, minHeight } = getComputedStyle(list);
    const least = Math.max(COMFORTABLE, parseFloat(minHeight));
    let size = parseFloat(fontSize);
    while (size > SMALLEST && boxes.some(spills)) {
      if (size <= least && list.style.overflowWrap === 'normal') list.style.overflowWrap = 'break-word';
      else size = Math.max(size * 0.93, size > least ? least : SMALLEST);
      list.style.fontSize = `${size}px`;
    }
  }

  const again = () => requestAnimationFrame(fit);
  const [sizes, words] = [new ResizeObserver(again), new MutationObserver(again)];
  sizes.observe(list);
  words.observe(list, { characterData: true, childList: true, subtree: true });
  document.fonts.addEventListener('loadingdone', again);
  return () => {
    sizes.disconnect();
    words.disconnect();
    document.fonts.removeEventListener('loadingdone', again);
  };
}
