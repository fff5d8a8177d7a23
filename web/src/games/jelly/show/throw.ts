import { tick } from 'svelte';
import { announce } from '$shared/announce';
import { buzz, hand } from '$shared/hand';
import { sum } from '$shared/numbers';
import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import type { Prompt } from '$shared/table';
import { t } from '$shared/text';
import { unfinished } from '$shared/unfinished';
import { newAttempt, type Attempt } from './attempt';
import { DIVER, headSprite, jellyName, jellySprite, upTo } from '../cards';
import { Question } from '../turn/question.svelte';
import { chore, type Scene } from './scene.svelte';
import type { Happened, JellySnapshot } from '../types';

const SWEEP_WITHIN_MS = 1500;

type Threw = Happened<'dice'>;

const openQuestion = unfinished<string>('question');
const markOf = ({ code, rev, you }: JellySnapshot) => `${code} ${rev} ${you}`;

export function isQuestionOpen(snapshot: JellySnapshot): boolean {
  return (
    !document.hidden &&
    snapshot.events.at(-1)?.what.kind === 'dice' &&
    openQuestion.read() === markOf(snapshot)
  );
}

/** J17: the helping hand gives the dice back, so this miss does not count. */
function hasSecondTry({ events }: JellySnapshot, threw: Threw): boolean {
  return events[events.findIndex(({ what }) => what === threw) + 1]?.what.kind === 'more-throw';
}

function changeAttempt(scene: Scene, changes: Partial<Attempt>): void {
  if (scene.attempt) scene.attempt = { ...scene.attempt, ...changes };
}

/** The dice land one by one while their total climbs, and then the jellyfish is caught or gets away. */
export async function showThrow(scene: Scene, what: Threw): Promise<void> {
  const { seat, jellyfish, needs, dice } = what;
  const { guesses } = scene.sitting;
  const sheAdds = scene.isYou(seat) && scene.sitting.habits.adds && !what.torn;
  // A throw that is shown again has already had its effect.
  const isShownAgain = isQuestionOpen(scene.sitting.snapshot);
  if (isShownAgain && what.hit) undoCatch(scene, what);
  if (sheAdds) openQuestion.keep(markOf(scene.next));
  else openQuestion.forget();
  const beat = chore(dice.length > 4 ? 480 : 720);
  scene.attempt = { ...newAttempt(jellyfish, needs, dice.length), isRolling: true };
  scene.moods = { [seat]: 'surprise' };
  if (scene.isYou(seat)) scene.tell(needLine(scene, what));
  play('shake');
  await Promise.all([pace.wait(chore(600)), isShownAgain || guesses?.invite(DIVER)]);
  guesses?.close();

  for (const place of upTo(dice.length)) {
    changeAttempt(scene, { faces: dice.slice(0, place + 1) });
    play('die');
    await pace.wait(beat / 2);
    if (!sheAdds) await addDie(scene, what, place, beat / 2);
  }
  announce(t('jelly-told-dice', { dice }));
  if (sheAdds) {
    await ask(scene, what);
    for (const place of upTo(dice.length)) await addDie(scene, what, place, beat / 2);
  }
  if (!hasSecondTry(scene.next, what)) guesses?.settle(what.hit);
  if (what.counted.length < dice.length) {
    await pace.wait(chore(300));
    changeAttempt(scene, { added: what.counted, isSorted: true });
    play('slide');
    await pace.wait(chore(800));
  }
  await (what.hit ? showHit(scene, what) : showMiss(scene, what));
  scene.attempt = null;
}

function undoCatch(scene: Scene, { seat, jellyfish }: Threw): void {
  scene.change({ table: [...scene.view.table, jellyfish] });
  scene.changeDiver(seat, { trophies: scene.view.divers[seat]!.trophies.slice(0, -1) });
}

async function addDie(scene: Scene, { dice, torn }: Threw, place: number, ms: number): Promise<void> {
  const tears = torn && place === dice.indexOf(1);
  changeAttempt(scene, { added: upTo(place + 1), ...(tears && { isTorn: true }) });
  play(tears ? 'crack' : 'count', place * 2);
  await pace.wait(tears ? 2 * ms : ms);
}

async function ask(scene: Scene, what: Threw): Promise<void> {
  const question = new Question(what, scene.view.catch === 'exact');
  scene.question = question;
  if (!(await question.answered)) return;
  openQuestion.forget();
  // An impatient tap on the dice must not skip what comes after her answer.
  pace.resume();
  scene.question = null;
  scene.tell({ ...question.praise, isNews: true });
  play('fish');
  await scene.linger(500);
}

async function showHit(scene: Scene, { seat, jellyfish, dice, counted }: Threw): Promise<void> {
  if (scene.sitting.isHere(seat)) {
    await hand.make('sweep', scene.spot('quarry'), SWEEP_WITHIN_MS);
    buzz(60);
  }
  const total = sum(counted.map((place) => dice[place]!));
  const id = scene.view.catch === 'exact' ? 'jelly-hit-exact' : 'jelly-hit';
  announce(t('jelly-told-hit', { name: scene.nameOf(seat), jellyfish: jellyName(jellyfish) }));
  scene.tell({ id, params: { total }, picture: 'jelly/jar-full', isNews: true });
  changeAttempt(scene, { result: 'hit' });
  scene.moods = { [seat]: 'joy' };
  const caught = scene.view.table.indexOf(jellyfish);
  scene.change({ table: scene.view.table.filter((_, at) => at !== caught) });
  play('hit');
  await scene.linger(1100);
  changeAttempt(scene, { isGone: true });
  await tick();
  const jar = scene.spot(`jar ${seat}`);
  await scene.carry(`${jellySprite(jellyfish)}-joy`, scene.spot('quarry'), jar, { ms: chore(750) });
  scene.changeDiver(seat, { trophies: [...scene.view.divers[seat]!.trophies, jellyfish] });
  play('plop');
  const wobble = pace.animate(jar, { transform: ['none', 'rotate(-10deg) scale(1.4)', 'none'] }, 420);
  if (!pace.isBrisk) await wobble;
}

async function showMiss(scene: Scene, what: Threw): Promise<void> {
  scene.tell({ ...missLine(scene, what), isNews: true });
  changeAttempt(scene, { result: 'miss' });
  scene.moods = { [what.seat]: 'brave' };
  play('miss');
  await scene.linger(pace.isBrisk ? 1300 : 1800);
}

export function needLine(scene: Scene, { jellyfish, needs }: Threw | Happened<'cast'>): Prompt {
  const rule = scene.view.catch;
  return { id: `jelly-need-${rule}`, params: { size: needs }, picture: headSprite(jellyfish) };
}

function missLine(scene: Scene, { needs: size, dice, torn }: Threw): Prompt {
  if (torn) return { id: 'jelly-miss-torn', picture: 'jelly/net-torn' };
  if (scene.view.catch === 'exact') return { id: 'jelly-miss-exact', params: { size }, picture: 'jelly/net' };
  return { id: 'jelly-miss', params: { total: sum(dice), size }, picture: 'jelly/net' };
}
