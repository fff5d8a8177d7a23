import type { Attachment } from 'svelte/attachments';
import type { Camera } from '../camera.svelte';
import type { Point } from '../types';

/** A small finger slips this many pixels in an honest tap. */
const SLIP = 16;

/** Lets a finger slide a zoomed board. Nothing needs it, since the map reaches everywhere, but children try. */
export function draggable(camera: Camera, onchange: (isDragged: boolean) => void): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let last: Point | null = null;
    let hasMoved = false;

    function press({ x, y }: PointerEvent): void {
      last = camera.canZoom && !camera.isMap ? { x, y } : null;
      hasMoved = false;
    }

    function move({ x, y }: PointerEvent): void {
      if (!last || (!hasMoved && Math.hypot(x - last.x, y - last.y) < SLIP)) return;
      const { scale } = camera.frame;
      hasMoved = true;
      onchange(true);
      camera.slide({ x: (last.x - x) / scale, y: (last.y - y) / scale });
      last = { x, y };
    }

    function release(): void {
      last = null;
      onchange(false);
    }

    function swallowClick(event: MouseEvent): void {
      // A click made with the keyboard has no detail.
      if (hasMoved && event.detail > 0) event.stopPropagation();
    }

    element.addEventListener('pointerdown', press, options);
    element.addEventListener('click', swallowClick, options);
    addEventListener('pointermove', move, options);
    addEventListener('pointerup', release, options);
    addEventListener('pointercancel', release, options);
    return () => listening.abort();
  };
}
