import { tick } from 'svelte';
import { announce } from '$shared/announce';
import type { Happening } from '$shared/api';
import { pace } from '$shared/pace';
import { play } from '$shared/sound';
import { t } from '$shared/text';
import { newAttempt } from './attempt';
import { NO_BOOSTS } from '../boosts';
import { CARD_BACK, cardName, cardSprite, headSprite, jellyName, jellySprite, netSprite } from '../cards';
import { allowedAt, allowedText, limitsEachCast } from '../tracks';
import { cardsOf } from '../turn/casts';
import { OUTCOME_PICTURES } from '../turn/prompts';
import { pass, playCard, steal } from './cards';
import { chore, type Scene } from './scene.svelte';
import { needLine, showThrow } from './throw';
import type { Happened, JellySnapshot } from '../types';

/** Shows one happening, and tells it to a screen reader. */
export async function perform(scene: Scene, what: Happening, next: JellySnapshot): Promise<void> {
  scene.begin(next);
  switch (what.kind) {
    case 'reveal':
      return reveal(scene, what);
    case 'draw':
      return announce(t('jelly-told-draw', { name: scene.nameOf(what.seat), count: what.count }));
    case 'deal':
      return deal(scene, what);
    case 'reshuffle':
      return reshuffle(scene, what);
    case 'cast':
      return cast(scene, what);
    case 'dice':
      return showThrow(scene, what);
    case 'more-throw':
      return moreThrow(scene, what.seat);
    case 'play':
      return playCard(scene, what);
    case 'pass':
      return pass(scene, what);
    case 'steal':
      return steal(scene, what);
    case 'markers':
      return moveMarkers(scene, what, next);
    case 'undo':
      return announce(t('jelly-told-undo', { name: scene.nameOf(what.seat) }));
  }
}

async function reveal(scene: Scene, { jellyfish }: Happened<'reveal'>): Promise<void> {
  const { table, sea } = scene.view;
  announce(t('jelly-told-reveal', { jellyfish: jellyName(jellyfish) }));
  scene.arriving = table.length;
  scene.change({ sea: sea - 1, table: [...table, jellyfish] });
  await tick();
  play('bubble');
  const place = scene.spot(`jellyfish ${table.length}`);
  await scene.carry(`${jellySprite(jellyfish)}-joy`, scene.spot('sea'), place, { ms: chore(800), arc: 30 });
  scene.arriving = null;
  await pace.wait(chore(250));
}

async function deal(scene: Scene, { seat, card }: Happened<'deal'>): Promise<void> {
  const face = seat === scene.view.you ? card : null;
  const own = scene.view.cards;
  if (face) announce(t('jelly-told-deal', { card: cardName(face, own) }));
  scene.change({ deck: scene.view.deck - 1 });
  play('card');
  await scene.carry(cardSprite(face, own), scene.spot('deck'), scene.handSpot(seat, face), {
    ms: face ? 520 : chore(340),
  });
  scene.moveCard(seat, face, 1);
}

async function reshuffle(scene: Scene, { cards }: Happened<'reshuffle'>): Promise<void> {
  scene.tell({ id: 'jelly-reshuffle', picture: CARD_BACK });
  scene.change({ discards: {}, top_discard: null });
  play('shake');
  await scene.carry(CARD_BACK, scene.spot('discards'), scene.spot('deck'), { ms: 700, arc: 70, spin: 360 });
  scene.change({ deck: cards });
  await scene.linger(500);
}

async function cast(scene: Scene, what: Happened<'cast'>): Promise<void> {
  const { seat, jellyfish, needs, dice } = what;
  const cards = cardsOf(what);
  const name = scene.nameOf(seat);
  const isYou = scene.isYou(seat);
  const sources = cards.map((card, at) =>
    (scene.spot(`picked ${at}`) ?? scene.handSpot(seat, card))?.getBoundingClientRect(),
  );
  announce(t('jelly-told-cast', { name, count: cards.length, jellyfish: jellyName(jellyfish, needs) }));
  const picture = headSprite(jellyfish);
  scene.tell(isYou ? needLine(scene, what) : { id: 'jelly-casts', params: { name }, picture });
  scene.attempt = newAttempt(jellyfish, needs, dice);
  scene.change(NO_BOOSTS);
  for (const card of cards) scene.moveCard(seat, card, -1);
  await tick();
  play('whoosh');
  await Promise.all(
    cards.map(async (card, at) => {
      await pace.wait(at * chore(110));
      await scene.carry(netSprite(card), sources[at], scene.spot(`die ${at}`), {
        ms: isYou ? 380 : chore(650),
      });
      scene.discard(card, !limitsEachCast(scene.view));
    }),
  );
  if (!isYou) await scene.linger(chore(300));
}

async function moreThrow(scene: Scene, seat: number): Promise<void> {
  const picture = `house/help-${scene.next.helps[seat]}`;
  scene.tell({ id: 'jelly-more-throw', picture });
  play('whoosh');
  await scene.carry(picture, scene.spot(`diver ${seat}`), scene.spot('middle'), { ms: 700, arc: 0 });
  await scene.linger(300);
}

async function moveMarkers(scene: Scene, what: Happened<'markers'>, next: JellySnapshot): Promise<void> {
  const { seat, outcome } = what;
  const { divers } = scene.view;
  const markers = { draw: what.draw, play: what.play };
  announce(allowedText(scene.view, scene.nameOf(seat), allowedAt(scene.view, seat, markers)));
  scene.moods = {};
  scene.change({ played: 0, ...NO_BOOSTS });
  scene.spent = 0;
  if (pace.isBrisk) {
    scene.changeDiver(seat, markers);
    await pace.wait(400);
  } else if (what.draw !== divers[seat]!.draw || what.play !== divers[seat]!.play) {
    scene.tell({ id: `jelly-moved-${outcome}`, picture: OUTCOME_PICTURES[outcome] });
    scene.sliding = { seat, outcome };
    await pace.wait(500);
    play('slide');
    scene.changeDiver(seat, markers);
    await scene.linger(1300);
  } else {
    scene.tell({ id: 'jelly-markers-still', picture: OUTCOME_PICTURES[outcome] });
    await scene.linger(700);
  }
  scene.sliding = null;
  if (next.over) return;
  scene.change({ seat: (seat + 1) % divers.length });
  play('turn');
}
