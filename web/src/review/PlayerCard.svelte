<!-- @component One player's moments: her luckiest, and the decisions worth another look. -->
<script lang="ts">
  import { chancePhrase, hintPrompt } from '$shared/coach';
  import { nameOf } from '$shared/table';
  import Portrait from '$shared/table/Portrait.svelte';
  import { errorText, t, textOf } from '$shared/text';
  import { Button, fitted, Panel, Sprite } from '$shared/ui';
  import { faceOf } from '../games';
  import MomentButton from './MomentButton.svelte';
  import type { PastGame } from './past.svelte';

  let { past, seat, onreplay }: { past: PastGame; seat: number; onreplay: (step: number) => void } = $props();

  const player = $derived(past.players[seat]!);
  const { luckiest } = $derived(past.review.luck[seat]!);
  const { guide } = $derived(faceOf(past.game));
  const looks = $derived(past.looks.filter((look) => look.seat === seat));

  /** A hint's picture may be one that its game puts together, such as the face of a family's own card. */
  let hasPictures = $state(false);
  $effect(
    () =>
      void faceOf(past.game)
        .load()
        .then(
          () => (hasPictures = true),
          () => {},
        ),
  );
</script>

<Panel data-seat={seat}>
  <h2 class="with-icon">
    <Portrait {player} figure={faceOf(past.game).figure} size="calc(var(--target) * 0.75)" />
    <bdi {@attach fitted}>{nameOf(player)}</bdi>
  </h2>

  {#if luckiest}
    {const { step, story, chance } = $derived(luckiest)}
    <h3 class="with-icon"><Sprite name="common/cheer-luck" size="1.5em" />{t('review-luckiest')}</h3>
    <MomentButton
      picture={story.picture}
      text={t(`review-story-${story.code}`, story.params)}
      note={textOf(chancePhrase(chance))}
      chances={[{ forecast: chance }]}
      onclick={() => onreplay(step)}
      data-lucky={step}
    />
  {/if}

  <h3 class="with-icon"><Sprite name="common/icon-hint" size="1.5em" />{t('review-looks')}</h3>
  {#each looks as { step, better, made_chance } (step)}
    <MomentButton
      picture={hasPictures ? better.reason.picture : 'common/icon-hint'}
      text={textOf(hintPrompt(better, false))}
      chances={made_chance && better.chance && made_chance.fill < better.chance.fill
        ? [
            { label: t('review-chance-made'), forecast: made_chance },
            { label: t('review-chance-better'), forecast: better.chance },
          ]
        : []}
      onclick={() => onreplay(step)}
      data-look={step}
    />
  {/each}
  {#if !past.thinking.includes(seat)}
    {#if !looks.length}
      <p class="with-icon"><Sprite name="{guide}-joy" size="2.4em" />{t('review-looks-none')}</p>
    {/if}
  {:else if past.thinkingProblem}
    <p>{errorText(past.thinkingProblem)}</p>
    <Button icon="common/icon-again" label={t('common-try-again')} onclick={() => past.think()} />
  {:else}
    <p class="thinking with-icon">
      <Sprite name={guide} size="calc(var(--target) * 0.66)" />
      <span class="rest-of-row">{t(looks.length ? 'review-looks-more' : 'review-looks-thinking')}</span>
      <span class="dice"><Sprite name="common/dice" size="calc(var(--target) * 0.5)" /></span>
    </p>
  {/if}
</Panel>

<style>
  h2 {
    font-size: var(--text-large);
  }

  h3 {
    margin-bottom: calc(-1 * var(--gap-small));
    font-size: var(--text-small);
  }

  p {
    font-size: var(--text-small);
  }

  /* The place where the next idea would come. */
  .thinking {
    gap: 0.6em;
    min-height: var(--target);
    padding: var(--gap-small) 0.6em;
    border: 2px dashed var(--ink-soft);
    border-radius: var(--radius-small);
    color: var(--ink-soft);
  }

  .dice {
    --to: rotate(20deg) translate(0, -15%);
    animation: move-to 0.6s ease-in-out infinite alternate;
  }
</style>
