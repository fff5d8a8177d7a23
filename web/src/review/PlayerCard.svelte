<!-- @component One player's game: her luck, her luckiest moment, and the decisions worth another look. -->
<script lang="ts">
  import { chancePhrase, hintPrompt } from '$shared/coach';
  import { say, voice } from '$shared/speech';
  import { nameOf, seatColour, type Mood } from '$shared/table';
  import Portrait from '$shared/table/Portrait.svelte';
  import { errorText, t, type Phrase } from '$shared/text';
  import { Button, Panel, RoundButton, Sprite } from '$shared/ui';
  import { faceOf } from '../games';
  import LuckBars from './LuckBars.svelte';
  import MomentButton from './MomentButton.svelte';
  import type { PastGame } from './past.svelte';

  let { past, seat, onreplay }: { past: PastGame; seat: number; onreplay: (step: number) => void } = $props();

  const MOODS: Record<string, Mood> = { lucky: 'joy', unlucky: 'brave' };

  const player = $derived(past.players[seat]!);
  const face = $derived(faceOf(past.game));
  const luck = $derived(past.review.luck[seat]!);
  const looks = $derived(past.choices?.looks.filter((look) => look.seat === seat));
  const fortune = $derived(t(`review-fortune-${luck.fortune}`));
  const figures = $derived(
    t('review-figures', { count: luck.tries, usual: Math.round(luck.expected), made: luck.made }),
  );

  const worded = ({ id, params }: Phrase) => t(id, params);
  const readAloud = () => say(`${nameOf(player)}. ${luck.tries ? figures : ''} ${fortune}`, { asked: true });
</script>

<Panel data-seat={seat}>
  <header>
    <Portrait {player} figure={face.figure} mood={MOODS[luck.fortune]} size="calc(var(--target) * 1.1)" />
    <div class="who">
      <h2>
        <bdi>{nameOf(player)}</bdi>
        {#if past.review.end.winners.includes(seat)}
          <Sprite name="common/crown" size="1.3em" label={t('ending-winner')} />
        {/if}
      </h2>
      <p data-fortune={luck.fortune}>{fortune}</p>
    </div>
    {#if voice()}
      <RoundButton
        icon="common/icon-speak"
        label={t('review-read')}
        tone="sea"
        sound={null}
        onclick={readAloud}
      />
    {/if}
  </header>

  {#if luck.tries}
    <LuckBars
      {luck}
      most={Math.max(...past.review.luck.flatMap(({ expected, made }) => [expected, made]))}
      prize={face.prize}
      colour={seatColour(player.colour)}
      label={figures}
    />
  {/if}

  {#if luck.luckiest}
    {const { step, story, chance } = $derived(luck.luckiest)}
    <h3><Sprite name="common/icon-clover" size="1.4em" />{t('review-luckiest')}</h3>
    <MomentButton
      picture={story.picture}
      text={t(`review-story-${story.code}`, story.params)}
      chances={[{ label: worded(chancePhrase(chance)), forecast: chance }]}
      onclick={() => onreplay(step)}
      data-lucky={step}
    />
  {/if}

  <h3><Sprite name="common/icon-hint" size="1.4em" />{t('review-looks')}</h3>
  {#if past.choicesProblem}
    <p>{errorText(past.choicesProblem)}</p>
    <Button icon="common/icon-again" label={t('common-try-again')} onclick={() => past.judge()} />
  {:else if !looks}
    <p>{t('review-looks-thinking')}</p>
  {:else}
    {#each looks as { step, better, made_chance } (step)}
      <MomentButton
        picture={better.reason.picture}
        text={worded(hintPrompt(better, false))}
        chances={made_chance && better.chance
          ? [
              { label: t('review-chance-made'), forecast: made_chance },
              { label: t('review-chance-better'), forecast: better.chance },
            ]
          : []}
        onclick={() => onreplay(step)}
        data-look={step}
      />
    {:else}
      <p class="praise"><Sprite name="common/cheer-clap" size="2.4em" />{t('review-looks-none')}</p>
    {/each}
  {/if}
</Panel>

<style>
  header,
  h2,
  h3,
  .praise {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }

  header {
    gap: var(--gap);
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  h2 {
    font-size: var(--text-large);
    overflow-wrap: anywhere;
  }

  h3 {
    margin: var(--gap-small) 0 calc(-1 * var(--gap-small));
    font-size: var(--text);
  }

  p {
    font-size: var(--text-small);
  }
</style>
