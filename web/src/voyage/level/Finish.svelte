<!-- @component The end of a round: her stars, and the ways on. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Profile } from '$shared/profiles';
  import { play } from '$shared/sound';
  import { RoundButton } from '$shared/ui';
  import { t } from '$shared/text';
  import DiceScreen from '$shared/dice/DiceScreen.svelte';
  import Confetti from '$shared/ui/Confetti.svelte';
  import Ship from '../Ship.svelte';
  import Stars from '../Stars.svelte';
  import { wayOut } from './way';

  interface Props {
    title: string;
    profile: Profile;
    stars: boolean[];
    isFresh: boolean;
    onagain: () => void;
  }

  let { title, profile, stars, isFresh, onagain }: Props = $props();

  const way = wayOut();

  const count = $derived(stars.filter(Boolean).length);
  const id = $derived(
    count === stars.length ? 'voyage-done-all' : count ? 'voyage-done-some' : 'voyage-done-none',
  );
  const again = $derived({
    icon: isFresh ? 'common/icon-play' : 'common/icon-again',
    label: isFresh ? t('voyage-more') : t('lab-action-retry'),
    onclick: onagain,
  });
  let main = $state<HTMLButtonElement>();

  onMount(() => {
    play('win');
    main?.focus();
  });
</script>

<DiceScreen
  {title}
  line={{ id, params: { count }, picture: 'common/star', mood: 'joy' }}
  onback={way.onclick}
>
  <div class="finish centred" data-trial-phase="done">
    <div class="earned"><Stars earned={stars.toSorted((one, other) => Number(other) - Number(one))} /></div>
    <div class="ship"><Ship {profile} /></div>
    <div class="other"><RoundButton {...isFresh ? way : again} data-other /></div>
  </div>
  {#if count === stars.length}<Confetti prize="common/star" />{/if}
  {#snippet button()}
    <RoundButton size="main" suggested {...isFresh ? again : way} data-main bind:element={main} />
  {/snippet}
</DiceScreen>

<style>
  .finish {
    --star: min(28cqw, 34cqh);
    position: relative;
    gap: 3cqh;
  }

  .earned {
    --from: scale(0.3);
    animation: move-from var(--time-slow) var(--bounce);
  }

  .ship {
    position: relative;
    width: min(60cqw, 58cqh);
    height: min(60cqw, 58cqh);
  }

  .other {
    position: absolute;
    right: 0;
    bottom: 0;
  }
</style>
