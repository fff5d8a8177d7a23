/** Shows a card that leaves a hand by itself: played, passed or stolen. */
import { announce } from '$shared/announce';
import { pace, type Place } from '$shared/pace';
import { play } from '$shared/sound';
import { isVoiceRemote } from '$shared/speech';
import type { Prompt } from '$shared/table';
import { t } from '$shared/text';
import { boostedBy, isBoost } from '../boosts';
import { cardName, cardSprite, ownCard } from '../cards';
import { effectSprite, ownSprite, type OwnCard } from '../own-cards';
import { limitsOnlyNets } from '../tracks';
import type { Happened } from '../types';
import { chore, type Scene } from './scene.svelte';

/** The card itself shows its name, and only a voice that stays on the device is given it. */
function lineOf(card: OwnCard): Prompt {
  const { kind, amount } = card.effect;
  const line = { id: `jelly-own-plays-${kind}`, params: { amount } };
  const named = { id: 'jelly-own-named', params: { cardName: card.name, does: t(line.id, line.params) } };
  return { ...line, picture: ownSprite(card), aloud: isVoiceRemote() ? undefined : named, isNews: true };
}

/** Flies a card to the middle, and holds it up there for so long. */
async function raise(scene: Scene, card: string, from: Place | undefined, ms: number): Promise<void> {
  await scene.carry(cardSprite(card, scene.view.cards), from, scene.spot('middle'), { ms: 600, arc: 0 });
  if (ms === 0) return;
  scene.raised = card;
  await scene.linger(ms);
  scene.raised = null;
}

export async function playCard(scene: Scene, { seat, card }: Happened<'play'>): Promise<void> {
  const { cards } = scene.view;
  const from = scene.handSpot(seat, card)?.getBoundingClientRect();
  const [picture, own] = [cardSprite(card, cards), ownCard(card, cards)];
  announce(t('jelly-told-play', { name: scene.nameOf(seat), card: cardName(card, cards) }));
  scene.tell(own ? lineOf(own) : { id: `jelly-action-${card}`, picture });
  if (card === 'retry') scene.sitting.guesses?.forgetMiss();
  scene.moveCard(seat, card, -1);
  play('card');
  await raise(scene, card, from, own ? 1200 : 0);
  await scene.carry(picture, scene.spot('middle'), scene.spot('discards'), { ms: chore(600), arc: 0 });
  scene.discard(card, !limitsOnlyNets(scene.view));
  if (!own) return scene.linger(200);
  if (!isBoost(own.effect)) return;
  scene.change(boostedBy(own.effect, scene.view));
  play(own.effect.kind === 'dice' ? 'die' : 'bubble');
  await pace.wait(700);
}

export async function pass(scene: Scene, { seat, to, card }: Happened<'pass'>): Promise<void> {
  if (seat === to) return;
  const { you, cards, rulings } = scene.view;
  const shown = rulings.pass === 'shown' ? card : null;
  const face = you === seat || you === to ? card : shown;
  const from = (scene.spot('picked 0') ?? scene.handSpot(seat, face))?.getBoundingClientRect();
  const [name, other] = [scene.nameOf(seat), scene.nameOf(to)];
  if (shown) announce(t('jelly-told-pass-shown', { name, other, card: cardName(shown, cards) }));
  else announce(t('jelly-told-pass', { name, other }));
  if (face && you === to && !shown) announce(t('jelly-told-deal', { card: cardName(face, cards) }));
  const picture = shown ? cardSprite(shown, cards) : 'common/icon-pass';
  if (!scene.isYou(seat)) scene.tell({ id: 'jelly-passes', params: { name }, picture });
  scene.moveCard(seat, face, -1);
  play('card');
  if (shown) await raise(scene, shown, from, 900);
  const [sprite, start] = [cardSprite(you === to ? face : shown, cards), shown ? scene.spot('middle') : from];
  await scene.carry(sprite, start, scene.handSpot(to, face), { ms: face ? 700 : chore(700) });
  scene.moveCard(to, face, 1);
  scene.moods = { [to]: 'joy' };
  await (scene.isYou(seat) ? pace.wait(250) : scene.linger(chore(250)));
}

export async function steal(scene: Scene, { seat, victim, card }: Happened<'steal'>): Promise<void> {
  const { you, cards } = scene.view;
  const face = you === seat || you === victim ? card : null;
  const from = scene.handSpot(victim, face)?.getBoundingClientRect();
  const [name, other] = [scene.nameOf(seat), scene.nameOf(victim)];
  if (face && you === victim) announce(t('jelly-own-lost', { name, card: cardName(face, cards) }));
  else announce(t('jelly-own-told-steal', { name, other }));
  if (face && you === seat) announce(t('jelly-told-deal', { card: cardName(face, cards) }));
  if (!scene.isYou(seat))
    scene.tell({ id: 'jelly-own-steals', params: { name }, picture: effectSprite('steal') });
  scene.moods = { [victim]: 'surprise' };
  scene.moveCard(victim, face, -1);
  play('whoosh');
  await scene.carry(cardSprite(face, cards), from, scene.handSpot(seat, face), {
    ms: face ? 1100 : chore(900),
  });
  scene.moveCard(seat, face, 1);
  await scene.linger(chore(400));
  scene.moods = {};
}
