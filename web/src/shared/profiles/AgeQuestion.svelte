<!-- @component "How old are you?", which a child answers with a tap on a cake. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { play } from '../sound';
  import { t } from '../text';
  import { Bubble, fitted } from '../ui';
  import { AGES, bornFor } from './age';
  import Cake from './Cake.svelte';
  import Face from './Face.svelte';

  interface Props {
    profile: ComponentProps<typeof Face>['profile'];
    name: string;
    guide: string;
    /** It has the screen to itself, so its cakes may be large. */
    isAlone?: boolean;
    onanswer: (born: string) => void;
  }

  let { profile, name, guide, isAlone = false, onanswer }: Props = $props();

  function answer(age: number): void {
    play('join');
    onanswer(bornFor(age));
  }
</script>

<Bubble {guide} picture="age/cake-5" id="age-ask" params={{ name }} />
<div class={['question raised-card', { alone: isAlone }]} role="group" aria-label={t('age-title')}>
  <p class="who">
    <Face {profile} size="calc(var(--target) * 0.9)" />
    <bdi {@attach fitted}>{name}</bdi>
  </p>
  <div class="cakes">
    {#each AGES as age (age)}
      <button
        type="button"
        class="picture-tile springy"
        data-age={age}
        aria-label={t('age-years', { age })}
        onclick={() => answer(age)}
      >
        <Cake {age} size="var(--cake)" />
      </button>
    {/each}
  </div>
</div>

<style>
  .question {
    --cake: min(17vw, 96px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap-small) var(--gap);
    padding: var(--gap) var(--gap) calc(var(--gap) + 6px);
    animation: fade-in var(--time);
  }

  .who {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 var(--gap-small);
    min-width: 0;
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
  }

  .cakes {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--gap-small);
  }

  button {
    background: linear-gradient(to top, var(--sun-shade) 4px, var(--sun-glow) 0);
  }

  @media (min-width: 700px) {
    .question {
      --cake: min(8.4vw, 104px);
      grid-template-columns: 5em minmax(0, 1fr);
    }

    .who {
      flex-direction: column;
      font-size: var(--text-small);
    }

    .cakes {
      grid-template-columns: repeat(8, minmax(0, 1fr));
    }
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .alone {
      --cake: min(18vw, 17vh, 150px);
      grid-template-columns: minmax(0, 1fr);
    }

    .alone .who {
      flex-direction: row;
      font-size: inherit;
    }

    .alone .cakes {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
