<!-- @component Sure, possible and impossible: one die against three jellyfish. -->
<script lang="ts">
  import { Jellyfish } from '$shared/pieces';
  import { play } from '$shared/sound';
  import { t, yesOrNo } from '$shared/text';
  import { Both, fitted, Sprite } from '$shared/ui';
  import Experiment from '../Experiment.svelte';
  import Hunt from '$shared/dice/Hunt.svelte';
  import Tries from '$shared/dice/Tries.svelte';
  import { oddsOf, throwsOf, type Odds, type Throw } from '$shared/dice/requests';
  import type { Line } from '$shared/dice/line';
  import { Story } from '../story.svelte';
  import { hitsAmong } from '$shared/dice/tally';

  const JELLYFISH = [
    { colour: 'pink', size: 4 },
    { colour: 'yellow', size: 1 },
    { colour: 'blue', size: 7 },
  ];
  const TRIES = 10;
  const ANSWERS = (['always', 'sometimes', 'never'] as const).map((value) => ({
    value,
    label: { id: `lab-how-often-${value}` },
    picture: `lab/${value}`,
  }));

  const story = new Story('sure');
  let jellyfish = $state.raw(JELLYFISH[0]);
  let thrown = $state.raw<Throw | null>(null);
  let jars = $state.raw<{ places: number; throws: Throw[] } | null>(null);
  let findings = $state.raw<{ colour: string; size: number; often: string }[]>([]);
  let isSummedUp = $state(false);

  const howOften = ({ hits, ways }: Odds) => (hits === ways ? 'always' : hits ? 'sometimes' : 'never');

  async function tryOut(): Promise<void> {
    const { colour, size } = jellyfish;
    const cast = { rule: 'sum', dice: 1, size } as const;
    const picture = `jelly/head-${colour}`;
    const guess = await story.ask({ id: 'lab-sure-ask', params: { size }, picture }, ANSWERS);

    const [odds, throws] = await story.get(() => Promise.all([oddsOf(cast), throwsOf(cast, TRIES)]));
    story.line = { id: 'lab-ten-throws', picture: 'common/dice' };
    jars = { places: TRIES, throws: [] };
    for (const one of throws) {
      await story.tumble(320);
      thrown = one;
      jars = { ...jars, throws: [...jars.throws, one] };
      play(one.hit ? 'bubble' : 'plop');
      await story.pause(420);
    }
    await story.tell({ id: 'lab-sure-count', params: { count: hitsAmong(throws) }, picture }, 'look');

    // Ten throws prove nothing, so the finding is read from the die's faces.
    const often = howOften(odds);
    thrown = null;
    jars = { places: odds.every.length, throws: odds.every };
    findings = [...findings, { colour, size, often }];
    await story.tell({
      id: `lab-sure-finding-${often}`,
      params: { right: yesOrNo(guess === often) },
      picture: `lab/${often}`,
      mood: guess === often ? 'joy' : 'surprise',
    });
    jars = null;
  }

  async function script(): Promise<Line> {
    await story.tell({ id: 'lab-sure-meet', params: { size: jellyfish.size }, picture: 'jelly/net' });
    for (const next of JELLYFISH) {
      jellyfish = next;
      await tryOut();
    }
    isSummedUp = true;
    return { id: 'lab-sure-moral' };
  }
</script>

{#snippet hunt()}
  <Hunt {...jellyfish} dice={1} {thrown} rolling={story.rolling} />
{/snippet}

{#snippet tries()}
  {#if jars}<Tries colour={jellyfish.colour} {...jars} />{/if}
{/snippet}

{#snippet summary()}
  <ul class="spread">
    {#each findings.toSorted((one, other) => one.size - other.size) as { colour, size, often } (size)}
      <li class="stack">
        <Jellyfish {colour} {size} label={t('lab-jellyfish', { size })} />
        <Sprite name="lab/{often}" size="calc(var(--jellyfish) * 0.9)" />
        <span {@attach fitted}><Both id="lab-sure-word-{often}" /></span>
      </li>
    {/each}
  </ul>
{/snippet}

<Experiment
  {story}
  {script}
  water={isSummedUp ? undefined : hunt}
  board={isSummedUp ? summary : jars ? tries : undefined}
/>

<style>
  ul {
    --jellyfish: min(28cqw, 33cqh);
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: center;
    font-size: clamp(0.875rem, min(4.4cqw, 8cqh), 3rem);
    font-weight: 900;
  }

  li {
    justify-items: center;
    gap: 2cqh;
  }
</style>
