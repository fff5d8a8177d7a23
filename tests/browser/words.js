// Finds text that is clipped, broken inside a word, spilling out of its control, or lying over other text.
// It measures each word where it is laid out, so an ellipsis or a hidden overflow cannot hide a fault.
() => {
  const root = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  const faults = new Set();
  const words = [];
  // Nothing changes meanwhile, and asking the browser again for each word is most of the cost.
  function once(ask) {
    const known = new Map();
    return (element) => (known.has(element) ? known : known.set(element, ask(element))).get(element);
  }
  const around = once((element) => (element ? [element, ...(element === root ? [] : around(element.parentElement))] : []));
  const sides = ({ left, right, top, bottom, width }) => ({ left, right, top, bottom, width });
  const frameOf = once((element) => sides(element === document.body ? new DOMRect(0, 0, innerWidth, innerHeight) : element.getBoundingClientRect()));
  const edgesOf = once((element) => {
    const { overflowX, overflowY } = getComputedStyle(element);
    return { overflowX, overflowY, isControl: element.matches('button, label, a, .bubble, .panel, li, .board') };
  });
  const isOut = (inner, outer, start, end) => inner[start] < outer[start] - 1.5 || inner[end] > outer[end] + 1.5;
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
  // A sheet is meant to hide the foot of the table.
  const sheets = [...root.querySelectorAll('[data-real-dice], [data-awaiting]')];
  const isBehindSheet = (node, box) => sheets.some((sheet) => !sheet.contains(node) && meet(box, frameOf(sheet)));

  const isHidden = once((element) => {
    const { opacity, clipPath, display } = getComputedStyle(element);
    return display === 'none' || opacity < 0.3 || clipPath.startsWith('inset(50%') || element.inert || element.matches('.notices, noscript');
  });

  const range = new Range();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const chain = node.data.trim() ? around(node.parentElement) : [];
    if (!chain.length || chain.some(isHidden) || getComputedStyle(chain[0]).visibility !== 'visible') continue;
    for (const { 0: word, index } of node.data.matchAll(/[^\s\-–—/]+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0.5);
      if (!parts.length) continue;
      // An address has no words.
      if (parts[parts.length - 1].top > parts[0].top + 3 && !/\d\.\d|#|[A-Z\d]{8}/.test(word)) faults.add(`broken: ${word}`);
      // The ink is lower than its line.
      const { left, right, top, bottom, height } = parts[0];
      let box = { left, right, top: top + height * 0.28, bottom: bottom - height * 0.28 };
      const scrolls = { x: false, y: false };
      let isInSight = true;
      for (const element of chain) {
        const { overflowX, overflowY, isControl } = edgesOf(element);
        const frame = frameOf(element);
        const [outX, outY] = [isOut(box, frame, 'left', 'right'), isOut(box, frame, 'top', 'bottom')];
        scrolls.x ||= overflowX === 'auto';
        scrolls.y ||= overflowY === 'auto';
        if (overflowY === 'auto' && (outX || outY)) isInSight = false;
        if ((overflowX !== 'visible' && outX && !scrolls.x) || (overflowY !== 'visible' && outY && !scrolls.y)) faults.add(`clipped: ${word}`);
        const isBadge = /^[+\d]+$/.test(word);
        if (isControl && (outX || outY) && !isBadge && !scrolls.y && frame.width) faults.add(`spills: ${word}`);
      }
      if (isInSight && !isBehindSheet(node, box)) words.push({ word, box, node });
    }
  }

  const buttons = [...root.querySelectorAll('button.pressable, .bubble')].filter((button) => !around(button).some(isHidden) && !isBehindSheet(button, frameOf(button)) && getComputedStyle(button).visibility === 'visible');
  const scroller = once((element) => element.closest('.scroller'));
  words.forEach(({ word, box, node }, at) => {
    for (const other of words.slice(at + 1)) if (other.node !== node && meet(box, other.box)) faults.add(`overlap: ${word} and ${other.word}`);
    for (const button of buttons)
      if (meet(box, frameOf(button)) && !button.contains(node) && scroller(button) === scroller(node.parentElement)) faults.add(`covered: ${word}`);
  });
  return [...faults];
}
