<!-- @component A puzzle of dice. A tap picks a card or a word, and the main button then tries it. -->
<script lang="ts">
  import { pace } from '$shared/pace';
  import { play } from '$shared/sound';
  import { speak } from '$shared/speech';
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';
  import DiceScreen from '$shared/dice/DiceScreen.svelte';
  import { repeatTask } from '$shared/dice/line';
  import MainButton from '$shared/dice/MainButton.svelte';
  import type { Option } from '../requests';
  import HintButton from './HintButton.svelte';
  import CardFace from './CardFace.svelte';
  import Earned from './Earned.svelte';
  import OptionCard from './OptionCard.svelte';
  import type { Trial } from './trial.svelte';
  import { wayOut } from './way';

  let { trial, title }: { trial: Trial; title: string } = $props();

  const way = wayOut();

  const TUMBLE_MS = 700;
  const LANDED_MS = 1300;

  const { cards, options, goal } = $derived(trial.puzzle);
  const { phase } = $derived(trial.now);
  const optionOf = (card: number) => options.find(({ name }) => name === String(card));
  const words = $derived(options.filter(({ name }) => !(name in cards)));
  const isWeighed = $derived(
    ['likeliest', 'compare'].includes(goal) && cards.some(({ cast }) => cast.dice > 1),
  );

  let picked = $state.raw<Option>();
  let isRolling = $state(false);
  let stage: HTMLElement;
  let mainButton = $state<HTMLButtonElement>();

  const wordOf = ({ name }: Option) => (name === 'same' ? 'lab-the-same' : `lab-how-often-${name}`);

  $effect(() => {
    if (trial.isTelling) mainButton?.focus();
    else if (phase === 'ask') stage.querySelector<HTMLElement>('button:not([aria-disabled=true])')?.focus();
  });

  function pick(option: Option): void {
    if (phase === 'meet') trial.goOn();
    if (!trial.open.includes(option)) return phase === 'showing' ? undefined : repeatTask(trial.line);
    picked = option;
    play('tap');
    if (words.includes(option)) void speak(wordOf(option));
  }

  async function tryOut(option: Option): Promise<void> {
    const { is_thrown, thrown } = cards[option.cards[0]];
    picked = undefined;
    isRolling = !is_thrown;
    trial.choose(option);
    if (isRolling) {
      play('shake');
      await pace.wait(TUMBLE_MS);
      isRolling = false;
    }
    play(thrown.hit ? 'hit' : 'miss');
    await pace.wait(LANDED_MS);
    pace.resume();
    trial.shown();
  }

  function tapMain(): void {
    if (phase === 'ask' && picked) void tryOut(picked);
    else trial.goOn();
  }

  const stateOf = (option: Option) => ({
    name: option.name,
    mark: trial.markOf(option),
    isOpen: phase === 'meet' || trial.open.includes(option),
    isLit: !picked && trial.open.includes(option),
    isPicked: option === picked || option === trial.chosen,
    isPointedAt: option === trial.pointedAt && option !== picked,
    onclick: () => pick(option),
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && phase === 'showing' && pace.skip()} />

<DiceScreen {title} line={trial.line} onback={way.onclick}>
  <div class="puzzle" data-trial={trial.now.at} data-trial-phase={phase}>
    <div class="tools"><Earned {trial} /><HintButton {trial} isWanted={!picked} /></div>
    <div class="options" role="group" aria-label={t('voyage-options')} bind:this={stage}>
      {#each cards as card, at (at)}
        {const option = $derived(optionOf(at))}
        {const isTried = $derived(trial.chosen?.cards.includes(at) ?? false)}
        <div class="card">
          <OptionCard {...option && stateOf(option)}>
            <CardFace
              {card}
              {isTried}
              isRolling={isTried && isRolling}
              {isWeighed}
              hasHistory={cards.some(({ before }) => before.length > 0)}
              showsWorking={trial.showsWorking}
            />
          </OptionCard>
        </div>
      {/each}
      {#if words.length > 0}
        <div class={['words', { many: words.length > 1 }]}>
          {#each words as option (option.name)}
            <OptionCard {...stateOf(option)}>
              <span class="word centred-column">
                <span class="picture"><Sprite name="lab/{option.name}" /></span>
                <span {@attach fitted}>{t(wordOf(option))}</span>
              </span>
            </OptionCard>
          {/each}
        </div>
      {/if}
    </div>
  </div>

  {#snippet button()}
    {const isReady = $derived(trial.isTelling || (phase === 'ask' && !!picked))}
    {const action = $derived(phase !== 'ask' ? 'next' : cards[0].is_thrown ? 'look' : 'throw')}
    <MainButton
      {action}
      icon={action === 'look' ? 'common/icon-check' : undefined}
      isBusy={phase === 'showing'}
      {isReady}
      isPointedAt={isReady && (!trial.pointedAt || trial.pointedAt === picked)}
      onclick={tapMain}
      onrefuse={() => repeatTask(trial.line)}
      bind:element={mainButton}
    />
  {/snippet}
</DiceScreen>

<style>
  .puzzle {
    --star: calc(var(--target) * 0.62);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    height: 100%;
  }

  .tools {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
  }

  .options,
  .words {
    display: flex;
    flex: 1 1 0;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }

  .card,
  .words.many {
    display: flex;
    flex: 2 1 0;
    min-width: 0;
    min-height: 0;
  }

  .words {
    flex-direction: column;
  }

  .word {
    position: absolute;
    inset: 6%;
    justify-content: center;
    gap: var(--gap-small);
    font-weight: 900;
  }

  .picture {
    flex: none;
    width: min(80cqw, 60cqh);
    height: min(80cqw, 60cqh);
  }

  @container (min-aspect-ratio: 3 / 2) {
    .word {
      flex-direction: row;
      gap: var(--gap-large);
    }

    .picture {
      width: 84cqh;
      height: 84cqh;
    }
  }

  @media (orientation: portrait) {
    .options {
      flex-direction: column;
    }

    .words {
      flex-direction: row;
    }

    .words.many {
      flex-grow: 1.2;
    }
  }

  /* On a phone the tools stand beside the main button, and the cards have the whole stage. */
  @media (max-width: 560px) and (orientation: portrait) {
    .tools {
      position: absolute;
      inset: calc(100% + var(--gap)) calc(var(--target-main) + var(--gap)) auto 0;
      height: var(--target-main);
    }
  }

  @media (max-height: 480px) and (orientation: landscape) {
    .tools {
      --stars-flow: column;
      position: absolute;
      inset: 0 auto calc(var(--target-main) + var(--gap)) calc(100% + var(--gap));
      flex-direction: column;
      width: var(--target-main);
    }
  }
</style>
