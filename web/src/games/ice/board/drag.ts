import { hand } from '$shared/hand';
import type { Attachment } from 'svelte/attachments';
import { dragging } from '$shared/input/dragging';
import type { Camera } from '../camera.svelte';

/** Lets a finger slide a zoomed board. Nothing needs it, since the map reaches everywhere, but children try. */
export function draggable(camera: Camera, onchange: (isDragged: boolean) => void): Attachment<HTMLElement> {
  return dragging({
    isOn: () => !hand.wanted && camera.canZoom && !camera.isMap,
    move(from, to) {
      const { scale } = camera.frame;
      onchange(true);
      camera.slide({ x: (from.x - to.x) / scale, y: (from.y - to.y) / scale });
    },
    end: () => onchange(false),
  });
}
