<!-- @component The illustrated rules, with this edition's numbers and rulings, and only the symbols that its dice have. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Snapshot } from '$shared/api';
  import { RuleStep } from '$shared/table';
  import { hasText, t, yesOrNo } from '$shared/text';
  import { Count, Sprite } from '$shared/ui';
  import type { Table } from '$shared/editor/editions';
  import { faceOf, type IceTable } from '../editor/table';
  import Die from '../Die.svelte';
  import { SYMBOLS, UMBRELLA } from '../pictures';
  import Tub from '../Tub.svelte';
  import type { Face, View } from '../types';
  import Diagram from './Diagram.svelte';

  let { table, played }: { table: Table; played?: Snapshot<View> } = $props();

  const { fish, dice, supply, turn_limit, rulings } = $derived(table as IceTable);

  const RED = 'ice/angler-red';
  const TEAL = 'ice/angler-teal';

  const DIAGRAMS: Record<string, ComponentProps<typeof Diagram>> = {
    start: { figures: { a2: TEAL, c2: `${RED}-joy` }, lit: ['c2'] },
    walk: { figures: { a2: RED }, way: ['a2', 'b2', 'c3', 'd3'], lit: ['d3'], things: { d3: 'ice/boot' } },
    jump: { figures: { a2: `${RED}-joy`, b2: TEAL }, way: ['a2', 'c2'], lit: ['c2'] },
    hack: { figures: { b2: RED }, looks: { c3: 'open' }, lit: ['c2'], things: { c2: 'ice/pick' } },
    fish: {
      figures: { b2: `${RED}-joy` },
      looks: { c2: 'open', b3: 'fished', c3: 'open' },
      lit: ['c2', 'c3'],
      things: { c2: 'ice/fish-small', c3: 'ice/rod' },
    },
    drop: { figures: { b2: `${RED}-surprise` }, melted: 'B' },
    crystal: {
      figures: { b2: `${TEAL}-brave` },
      looks: { c2: 'frozen', b3: 'open' },
      things: { d1: 'ice/crystal' },
    },
    leave: {
      figures: { c3: `${RED}-joy` },
      looks: { b3: 'open' },
      things: { b1: 'ice/drop', c2: UMBRELLA, d1: 'ice/crystal' },
    },
    end: {
      figures: { c3: RED },
      looks: { a1: 'fished', b3: 'open' },
      lit: ['c2'],
      things: { c2: 'ice/pick', d2: 'ice/flag' },
    },
  };

  const onDice = $derived([...dice.white, ...dice.blue].map((face) => faceOf(face).symbol));
  const isLacking = (symbol: string) =>
    (symbol === 'drop' && !supply.drops) || (symbol === 'crystal' && !supply.crystals);
  const has = (...symbols: string[]) =>
    symbols.some((symbol) => onDice.includes(symbol) && !isLacking(symbol));
  const hasBig = $derived(fish.big > 0 && fish.big_points > 1);
  const readings = $derived({
    weather: rulings?.weather ?? 'after',
    choice: rulings?.weather_choice ?? 'must',
    jump: rulings?.jump ?? 'holes',
    // A question mark's dots may always be left over.
    walk: (has('walk') && rulings?.walk) || 'some',
  });
  const hasOwnRuling: Record<string, boolean> = $derived({
    walk: readings.walk !== 'some',
    jump: readings.jump !== 'holes',
    drop: readings.weather !== 'after',
    crystal: readings.weather !== 'after',
    leave: true,
  });
  const weather = $derived([
    ...['drop', 'crystal'].filter((symbol) => has(symbol)),
    ...(has('drop', 'crystal') && readings.choice === 'may' ? ['leave'] : []),
  ]);
  const steps = $derived(
    [
      played?.race ? [] : ['goal'],
      ['start', 'dice'],
      readings.weather === 'before' ? weather : [],
      has('walk', 'any') ? ['walk', 'jump'] : [],
      has('hack', 'any') ? ['hack'] : [],
      has('fish', 'any') ? ['fish'] : [],
      has('any') ? ['any'] : [],
      readings.weather === 'after' ? weather : [],
      played?.race ? [] : ['end', 'points'],
    ].flat(),
  );
  const params = $derived({
    ...readings,
    goal: fish.goal,
    points: fish.big_points,
    turns: turn_limit,
    big: yesOrNo(hasBig),
    drops: yesOrNo(has('drop')),
    crystals: yesOrNo(has('crystal')),
  });
  const blueDots = $derived(Math.min(2, Math.max(...dice.blue.map((face) => faceOf(face).dots))));
  const worded = (id: string) => (hasText(id) ? t(id, params) : undefined);
</script>

{#snippet die(colour: 'white' | 'blue', face: Face)}
  <span class="die"><Die {colour} {face} /></span>
{/snippet}

{#each steps as step (step)}
  <RuleStep
    title={t(`ice-rule-title-${step}`)}
    text={t(`ice-rule-text-${step}`, params)}
    ruling={worded(`ice-rule-ruling-${step}`)}
    isOwnRuling={hasOwnRuling[step]}
    house={worded(`ice-rule-house-${step}`)}
  >
    {#if step in DIAGRAMS}
      <Diagram {...DIAGRAMS[step]} />
    {:else if step === 'goal'}
      <Sprite name="{RED}-joy" size="68cqh" />
      {const big = $derived(hasBig ? Math.floor(fish.goal / 5) : 0)}
      <span class="tub"><Tub caught={{ small: fish.goal - big, big }} goal={fish.goal} /></span>
    {:else if step === 'dice'}
      <span class="column">
        <span class="row">
          {@render die('white', { symbol: has('hack') ? 'hack' : 'any', dots: 3 })}
          {@render die('blue', { symbol: null, dots: blueDots })}
        </span>
        <span class="row dots">
          {#each { length: 3 + blueDots }, dot (dot)}<Sprite name="ice/dot" size="20cqh" />{/each}
        </span>
      </span>
    {:else if step === 'any'}
      <span class="column">
        {@render die('white', { symbol: 'any', dots: 3 })}
        <span class="row dots">
          {#each ['walk', 'hack', 'fish'] as tool (tool)}<Sprite name={SYMBOLS[tool]} size="32cqh" />{/each}
        </span>
      </span>
    {:else}
      <span class="row">
        <span class="column">
          <Sprite name="ice/fish-small" size="50cqh" /><Count value={1} size="26cqh" />
        </span>
        {#if hasBig}<span class="column">
            <Sprite name="ice/fish-big" size="58cqh" /><Count value={fish.big_points} size="26cqh" />
          </span>{/if}
      </span>
    {/if}
  </RuleStep>
{/each}

<style>
  .die {
    width: 46cqh;
    height: 46cqh;
  }

  .tub {
    width: 68cqh;
    height: 68cqh;
  }

  .row,
  .column {
    display: flex;
    gap: 4cqh;
  }

  .row {
    align-items: end;
  }

  .column {
    flex-direction: column;
    align-items: center;
  }

  .dots {
    padding: 2cqh 6cqh;
    border-radius: var(--radius-round);
    background: var(--cream);
  }
</style>
