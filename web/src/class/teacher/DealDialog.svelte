<!-- @component Which game the tables play, how many sit at each, and with what help. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Button, Choice, Dialog, Stepper } from '$shared/ui';
  import HelpChoice from '$shared/table/HelpChoice.svelte';
  import TogetherChoice from '$shared/table/TogetherChoice.svelte';
  import type { Dealing } from './dealing.svelte';

  interface Props {
    dealing: Dealing;
    /** There are tables already. */
    isAgain: boolean;
    ondeal: () => void;
    onclose: () => void;
  }

  let { dealing, isAgain, ondeal, onclose }: Props = $props();

  const { wish, box } = $derived(dealing);
</script>

<Dialog title={t('class-step-tables')} icon="common/icon-people" wide {onclose}>
  {#if box}
    <Choice
      label={t('setup-edition')}
      tileWidth="7.5em"
      options={dealing.boxes.map(({ value, label, game, icon }) => ({
        value,
        label,
        icon,
        note: t(`game-name-${game}`),
      }))}
      bind:value={() => box.value, (value) => dealing.choose(value)}
    />
    <Stepper
      label={t('class-table-size')}
      icon="common/icon-chair"
      min={2}
      max={box.mostPlayers}
      bind:value={() => dealing.size, (size) => (wish.size = size)}
    />
    <TogetherChoice game={box.game} bind:together={wish.together} />
    <HelpChoice game={box.game} bind:help={wish.help} />
    <p class="prose">{t('class-help-each')} {isAgain ? t('class-deal-again-about') : ''}</p>
  {/if}
  {#snippet footer()}
    <Button icon="common/icon-people" label={t('class-deal')} tone="sun" onclick={ondeal} />
  {/snippet}
</Dialog>
