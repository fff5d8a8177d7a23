/** In pixels. Smaller letters cannot be read. */
const SMALLEST = 10;

const waiting = new Set<HTMLElement>();

/** All are reset, measured and set together, so that the page is laid out twice and not once for each. */
function fitAll(): void {
  let open = [...waiting].filter((element) => element.isConnected);
  waiting.clear();
  for (const element of open) {
    element.style.fontSize = '';
    element.dataset.fit = '';
  }
  // A box may shrink with its letters, so one step is not always enough.
  for (let round = 0; round < 4 && open.length > 0; round++) {
    const tight = open.flatMap((element) => {
      const { clientWidth, scrollWidth } = element;
      if (scrollWidth <= clientWidth) return [];
      return {
        element,
        size: (parseFloat(getComputedStyle(element).fontSize) * (clientWidth - 1)) / scrollWidth,
      };
    });
    for (const { element, size } of tight) {
      element.style.fontSize = `${Math.max(size, SMALLEST)}px`;
      if (size < SMALLEST && round > 0) element.dataset.fit = 'no';
    }
    open = tight.map(({ element }) => element).filter(({ dataset }) => !dataset.fit);
  }
}

function ask(element: HTMLElement): void {
  if (waiting.size === 0) requestAnimationFrame(fitAll);
  waiting.add(element);
}

/**
 * An attachment that makes letters smaller until the longest word fits the width, so that none is cut or broken.
 * Where even the smallest would not do, the element gets `data-fit="no"`.
 */
export function fitted(element: HTMLElement): () => void {
  const again = () => ask(element);
  const [sizes, words] = [new ResizeObserver(again), new MutationObserver(again)];
  element.dataset.fit = '';
  sizes.observe(element.parentElement!);
  words.observe(element, { characterData: true, childList: true, subtree: true });
  document.fonts.addEventListener('loadingdone', again);
  again();
  return () => {
    sizes.disconnect();
    words.disconnect();
    document.fonts.removeEventListener('loadingdone', again);
  };
}
