import { api, ask, inRoom, isRefusal } from '$shared/api';
import { inTime } from '$shared/in-time';
import { forgetClass, pupilsClasses } from '$shared/saves/classes';
import type { StrangerView } from '../line.svelte';

const MOST_WATCHED = 12;

async function doorOf(code: string): Promise<StrangerView[]> {
  try {
    const view = await ask(api.GET('/api/classes/{code}/view', { ...inRoom(code), signal: inTime() }));
    return view.type === 'stranger' ? [view] : [];
  } catch (error) {
    if (isRefusal(error, 'no-such-class')) forgetClass(code);
    return [];
  }
}

/** What anybody may know of the classes that this tablet has been in, while the component that makes it is shown. */
export class Doors {
  all = $state.raw<StrangerView[]>([]);

  /** A tablet that knows only the class that it is `inside` has nothing to ask. */
  constructor(everyMs: number, inside?: string) {
    $effect(() => {
      let timer: ReturnType<typeof setTimeout>;
      let isShown = true;
      const look = async () => {
        const codes = pupilsClasses().map(({ code }) => code);
        if (!document.hidden && codes.some((code) => code !== inside))
          this.all = (await Promise.all(codes.slice(0, MOST_WATCHED).map(doorOf))).flat();
        if (isShown) timer = setTimeout(look, everyMs);
      };
      void look();
      return () => {
        isShown = false;
        clearTimeout(timer);
      };
    });
  }
}
