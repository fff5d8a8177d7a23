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
  import Tile from './Tile.svelte';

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
      <Tile
        sprite={pieceFrom(giver)}
        name={t(`aquarium-piece-${pieceFrom(giver)}`)}
        isHers={isEarned}
        isLow
        data-gift={giver}
        data-earned={isEarned || undefined}
        onclick={() => follow(path)}
      >
        <span class="how with-icon">
          <span class="giver">
            <Sprite name={picture} />
            {#if isEarned}<Sprite name="signs/yes" size="50%" inset="auto -10% -10% auto" />{/if}
          </span>
          <span class="rest-of-row" {@attach fitted}>{words}</span>
        </span>
      </Tile>
    </li>
  {/each}
</ul>

<style>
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
