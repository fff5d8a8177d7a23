<!-- @component Every gift, with how it is earned. A tap leads there. -->
<script lang="ts">
  import { roving } from '$shared/input/roving';
  import { go } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { robotOf } from '$shared/table';
  import { t } from '$shared/text';
  import { fitted, Sprite } from '$shared/ui';
  import { LADDERS, type Rival } from '../../rivals/ladders';
  import { pieceFrom } from '../gifts/gifts';

  let { givers, earned }: { givers: string[]; earned: string[] } = $props();

  function wayTo(giver: string) {
    const game = Object.keys(LADDERS).find((each) => LADDERS[each]?.includes(giver as Rival));
    const has = earned.includes(giver) ? 'yes' : 'no';
    return game
      ? {
          path: ['rivals', game],
          picture: robotOf(giver as Rival),
          words: t('aquarium-from-rival', { has, name: t(`bot-name-${giver}`) }),
        }
      : {
          path: ['voyage'],
          picture: `voyage/mark-${giver}`,
          words: t('aquarium-from-idea', { has, name: t(`voyage-idea-${giver}`) }),
        };
  }

  function follow(path: string[]): void {
    play('card');
    go(...path);
  }
</script>

<ul {@attach roving}>
  {#each givers as giver (giver)}
    {const { path, picture, words } = $derived(wayTo(giver))}
    {const isEarned = $derived(earned.includes(giver))}
    <li>
      <button
        type="button"
        class="picture-tile"
        data-gift={giver}
        data-earned={isEarned || undefined}
        onclick={() => follow(path)}
      >
        <span class={['picture', { unearned: !isEarned }]}>
          <Sprite name="aquarium/{pieceFrom(giver)}" />
        </span>
        <b {@attach fitted}>{t(`aquarium-piece-${pieceFrom(giver)}`)}</b>
        <span class="how with-icon">
          <span class="giver">
            <Sprite name={picture} />
            {#if isEarned}<Sprite name="signs/yes" size="50%" inset="auto -10% -10% auto" />{/if}
          </span>
          <span class="rest-of-row" {@attach fitted}>{words}</span>
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: 0 0 var(--gap-small);
    overflow: hidden;
    background: var(--cream);
  }

  .picture {
    width: 100%;
    height: calc(var(--card) * 0.6);
    margin-bottom: var(--gap-small);
    padding: var(--gap-small);
    background: linear-gradient(var(--sky), var(--shallows));
  }

  .unearned {
    background: var(--ice);
  }

  .unearned :global(img) {
    filter: brightness(0);
    opacity: 0.18;
  }

  b {
    padding: 0 4px;
    font-size: var(--text);
    font-weight: 900;
  }

  .how {
    flex: 1;
    flex-wrap: wrap;
    justify-content: center;
    width: 100%;
    padding: 0 var(--gap-small);
    font-weight: 700;
    text-align: left;
  }

  .rest-of-row {
    flex-basis: 76px;
  }

  .giver {
    position: relative;
    flex: none;
    width: calc(var(--card) * 0.28);
    height: calc(var(--card) * 0.28);
  }
</style>
