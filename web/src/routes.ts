import type { Component } from 'svelte';
import { loadAllTexts } from '$shared/text';
import Home from './home/Home.svelte';

/** A screen is handed the parts of the address after its own name. */
type Screen = Component<{ path: readonly string[] }> | Component<Record<string, never>>;

const SCREENS: Record<string, () => Promise<{ default: Screen }>> = {
  new: () => import('./setup/Setup.svelte'),
  party: () => import('./setup/PartyScreen.svelte'),
  room: () => import('./room/RoomScreen.svelte'),
  tv: () => import('./room/BigScreen.svelte'),
  join: () => import('./party/JoinScreen.svelte'),
  review: () => import('./review/ReviewScreen.svelte'),
  'grown-ups': () => import('./home/grown-ups/GrownUpsScreen.svelte'),
  games: () => import('./home/grown-ups/GamesScreen.svelte'),
  family: () => import('./family/Family.svelte'),
  open: () => import('./family/Opening.svelte'),
  post: () => import('./post/LinkScreen.svelte'),
  workshop: () => import('./workshop/Workshop.svelte'),
  voyage: () => import('./voyage/Voyage.svelte'),
  rivals: () => import('./rivals/Rivals.svelte'),
  aquarium: () => import('./aquarium/Aquarium.svelte'),
  homework: () => import('./homework/HomeworkScreen.svelte'),
  result: () => import('./class/teacher/homework/ResultScreen.svelte'),
  class: () => import('./class/ClassScreen.svelte'),
  'class/edit': () => import('./class/own/EditorScreen.svelte'),
  'class/try': () => import('./class/teacher/TryStop.svelte'),
  lab: () => import('./lab/Lab.svelte'),
  'lab/teacher': () => import('./class/lessons/PlanScreen.svelte'),
};

/** The kinds of envelope that have a screen of their own. */
const OPENED_BY = new Map([
  ['game', 'post'],
  ['homework', 'homework'],
  ['result', 'result'],
]);

export function screenAt([name = '', place = '']: readonly string[]): string {
  if (name === 'open') return OPENED_BY.get(place.split('.')[0]) ?? name;
  return Object.hasOwn(SCREENS, `${name}/${place}`) ? `${name}/${place}` : name;
}

/** The screen for `#/NAME/…`; the start page for any other address. */
export async function screenFor(name: string): Promise<Component<{ path: readonly string[] }>> {
  const load = async (): Promise<Screen> =>
    (await Promise.all([SCREENS[name]!(), loadAllTexts(name === 'open' ? 'family' : name)]))[0].default;
  const screen = Object.hasOwn(SCREENS, name) ? await load() : Home;
  return screen as Component<{ path: readonly string[] }>;
}
