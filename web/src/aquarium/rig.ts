/** Takes a drawing apart at its joints, so that a browser moves its fins without painting it again. */
import { addressOf, drawingOf, sprite } from '$shared/art.svelte';

export interface Limb {
  src: string;
  /** The same with a joyful face, if the face is on it. */
  joyful?: string;
  /** The animation that moves it. */
  motion?: string;
  /** As CSS: where it lies in the frame, and where its joint is. */
  inset: { left: string; top: string; width: string; height: string };
  joint: string;
}

export interface Rig {
  width: number;
  height: number;
  limbs: Limb[];
}

/** A shape's box leaves out its stroke. */
const STROKE = 8;
const rigs: Record<string, Rig | undefined> = {};
const pictures: Record<string, HTMLImageElement | undefined> = {};
const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** Only to be called once `art/aquarium/` has come. `docs/art.md` says how a joint is marked. */
export function rigOf(name: string): Rig {
  return (rigs[name] ??= takeApart(name));
}

function takeApart(name: string): Rig {
  const parsed = new DOMParser().parseFromString(drawingOf(`aquarium/${name}`)!, 'image/svg+xml');
  // Only what is in the page can be measured.
  const drawing = document.body.appendChild(parsed.querySelector('svg')!);
  const { width, height } = drawing.viewBox.baseVal;
  const runs: SVGGraphicsElement[][] = [];
  for (const shape of Array.from(drawing.children) as SVGGraphicsElement[]) {
    const run = runs.at(-1);
    if (run && !jointOf(run[0]) && !jointOf(shape)) run.push(shape);
    else runs.push([shape]);
  }
  const limbs = runs.map((shapes) => limbOf(name, drawing, shapes));
  drawing.remove();
  return { width, height, limbs };
}

/** A browser forgets a picture that nothing shows, and would read it again at every change of face. */
function held(src: string): string {
  pictures[src] ??= Object.assign(new Image(), { src });
  return src;
}

/** For whole drawings that the guide shows at every touch. Reading one takes as long as a frame of a full tank. */
export function holdDrawings(names: readonly string[]): void {
  for (const name of names) held(sprite(`aquarium/${name}`));
}

function jointOf(shape: Element): number[] | undefined {
  return /^rotate\(0 (\S+) (\S+)\)$/
    .exec(shape.getAttribute('transform') ?? '')
    ?.slice(1)
    .map(Number);
}

function limbOf(name: string, drawing: SVGSVGElement, shapes: SVGGraphicsElement[]): Limb {
  const frame = drawing.viewBox.baseVal;
  const boxes = shapes.map((shape) =>
    shape.hasAttribute('transform') && !jointOf(shape) ? frame : shape.getBBox(),
  );
  const left = Math.min(...boxes.map(({ x }) => x)) - STROKE;
  const top = Math.min(...boxes.map(({ y }) => y)) - STROKE;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + STROKE - left;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + STROKE - top;

  const own = drawing.cloneNode() as SVGSVGElement;
  own.setAttribute('viewBox', [left, top, width, height].join(' '));
  own.append(...shapes.map((shape) => shape.cloneNode(true)));
  const address = () => held(addressOf(new XMLSerializer().serializeToString(own)));
  const [src, joint, joy] = [address(), jointOf(shapes[0]), own.querySelector(`#${name}-joy`)];
  joy?.removeAttribute('opacity');
  own.querySelector(`#${name}-calm`)?.remove();
  return {
    src,
    joyful: joy ? address() : undefined,
    motion: joint && shapes[0].id.slice(name.length + 1),
    inset: {
      left: percent(left, frame.width),
      top: percent(top, frame.height),
      width: percent(width, frame.width),
      height: percent(height, frame.height),
    },
    joint: joint ? `${percent(joint[0] - left, width)} ${percent(joint[1] - top, height)}` : 'center',
  };
}
