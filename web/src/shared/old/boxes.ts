/**
 * Container queries, their units, and `aspect-ratio`, from the marks that `plugins/old-browsers.ts` leaves in the styles.
 * `container-query-polyfill` cannot serve: it is archived, needs a looser content policy, and skips inline styles.
 */

interface Marks {
  /** By selector: the type of a container, and a ratio. */
  containers: Map<string, string>;
  ratios: Map<string, number>;
  /** By condition: the selectors that depend on it. */
  queries: Map<string, Set<string>>;
}

const FITS = /^(.*)\[data-fits~="?(.*?)"?\]$/;
const CONDITION = /(min-|max-)?(width|height|aspect-ratio)[:_]*([<>]=?)?_*([\d.]+)(?:_*\/_*([\d.]+))?/g;

function readMarks(rules: CSSRuleList, marks: Marks): void {
  for (const rule of Array.from(rules)) {
    if (rule instanceof CSSMediaRule) readMarks(rule.cssRules, marks);
    if (!(rule instanceof CSSStyleRule)) continue;
    const [container, ratio] = ['--container', '--ratio'].map((name) =>
      rule.style.getPropertyValue(name).trim(),
    );
    const [wide, high = 1] = ratio.split('/').map(Number);
    if (container) marks.containers.set(rule.selectorText, container);
    if (ratio) marks.ratios.set(rule.selectorText, wide / high);
    for (const [, selector, condition] of rule.selectorText
      .split(', ')
      .map((each) => FITS.exec(each) ?? [])) {
      const plain = condition?.replaceAll('\\', '');
      if (plain) marks.queries.set(plain, (marks.queries.get(plain) ?? new Set<string>()).add(selector));
    }
  }
}

function holds(condition: string, { width, height }: DOMRectReadOnly): boolean {
  return [...condition.matchAll(CONDITION)].every(([, bound, feature, sign, number, divisor = 1]) => {
    const [value, limit] = [{ width, height }[feature] ?? width / height, Number(number) / Number(divisor)];
    return bound === 'min-' || sign?.startsWith('>') ? value >= limit : value <= limit;
  });
}

export function measureBoxes(): void {
  const marks: Marks = { containers: new Map(), ratios: new Map(), queries: new Map() };
  const read = new WeakSet<CSSStyleSheet>();
  const sizes = new WeakMap<Element, DOMRectReadOnly>();
  const watched = new Set<Element>();
  const all = (selector: string) => Array.from(document.querySelectorAll<HTMLElement>(selector));
  const set = ({ style }: HTMLElement, name: string, value: string) =>
    style.getPropertyValue(name) !== value && style.setProperty(name, value);
  let isDue = false;

  const observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) sizes.set(target, contentRect);
    soon();
  });

  function watch(element: Element): void {
    if (!watched.has(element)) observer.observe(element);
    watched.add(element);
  }

  function settle(): void {
    isDue = false;
    for (const sheet of Array.from(document.styleSheets))
      if (!read.has(sheet)) readMarks((read.add(sheet), sheet.cssRules), marks);
    for (const element of watched)
      if (!element.isConnected && watched.delete(element)) observer.unobserve(element);
    const containers = new Set<Element>();
    for (const [selector, type] of marks.containers)
      for (const box of all(selector)) {
        const size = sizes.get(box);
        containers.add(box);
        watch(box);
        if (type === 'size') set(box, 'contain', 'size');
        if (!size) continue;
        const units = {
          w: size.width,
          ...(type === 'size' && { h: size.height, min: Math.min(size.width, size.height) }),
        };
        for (const child of Array.from(box.children) as HTMLElement[])
          for (const [unit, length] of Object.entries(units)) set(child, `--cq${unit}`, `${length / 100}px`);
      }
    for (const [condition, selectors] of marks.queries)
      for (const element of all([...selectors].join())) {
        let box = element.parentElement;
        while (box && !containers.has(box)) box = box.parentElement;
        const size = box && sizes.get(box);
        const others = (element.dataset.fits ?? '')
          .split(' ')
          .filter((other) => other && other !== condition);
        const fits = [...others, ...(size && holds(condition, size) ? [condition] : [])].sort().join(' ');
        if (fits !== (element.dataset.fits ?? '')) element.dataset.fits = fits;
      }
    if (CSS.supports('aspect-ratio', '1')) return;
    for (const [selector, ratio] of marks.ratios)
      for (const box of all(selector)) {
        watch(box);
        set(box, 'height', `${box.offsetWidth / ratio}px`);
      }
  }

  function soon(): void {
    if (!isDue) requestAnimationFrame(settle);
    isDue = true;
  }

  new MutationObserver(soon).observe(document, {
    childList: true,
    subtree: true,
    attributeFilter: ['class'],
  });
  document.addEventListener('load', soon, true);
}
