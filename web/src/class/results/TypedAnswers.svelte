<!--
@component Answers in a teacher's own words, which fill a sized container. Each has a mark of its own shape and colour,
by which a child who cannot read finds on her device what the teacher points to on the projector.
-->
<script lang="ts">
  import { fitGrid } from '$shared/fit-grid';
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import { answerOf, type Vote } from '../steps';
  import { answerSign } from './answer-sign';
  import { shrunk } from './shrunk';

  interface Props {
    step: Vote;
    votes?: readonly number[] | null;
    /** On a pupil's device: her vote so far. */
    picked?: string | null;
    onpick?: (place: number) => void;
  }

  let { step, votes = null, picked, onpick }: Props = $props();

  /** The best width of an answer, over its height. */
  const SHAPE = 3.5;

  let width = $state(1);
  let height = $state(1);

  const { columns, rows } = $derived(fitGrid(step.answers.length, { width, height }, SHAPE));
  const most = $derived(Math.max(5, ...(votes ?? [])));
  const isHers = $derived(picked !== undefined);
</script>

<ul
  class="spread"
  style:--columns={columns}
  style:--rows={rows}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach shrunk}
>
  {#each step.answers as value, place (value)}
    {const count = $derived(votes?.[place] ?? 0)}
    {const isRight = $derived(value === step.right)}
    <li data-answer={value} data-votes={votes && count}>
      <svelte:element
        this={onpick ? 'button' : 'div'}
        type={onpick && 'button'}
        role={undefined}
        class={[
          'answer',
          isHers ? ['answer-card', { 'answer-lit': !picked, 'answer-picked': value === picked }] : 'plain',
          { right: isRight && !step.is_guess },
        ]}
        aria-pressed={isHers ? value === picked : undefined}
        data-repeats={(onpick && !isHers) || undefined}
        onclick={onpick && (() => onpick(place))}
      >
        {#if votes}<span class="bar" style:width="{(100 * count) / most}%"></span>{/if}
        <Sprite name={answerOf(step, value).picture} size="var(--mark)" />
        <span class="place"><span dir="auto" data-words>{value}</span></span>
        {#if isRight}<Sprite name={answerSign(step)} size="1.2em" label={t('class-answer')} />{/if}
        {#if votes}<strong>{count}</strong>{/if}
        {#if value === picked}<Sprite name="lab/flag" size="var(--mark)" inset="-10px -4px auto auto" />{/if}
      </svelte:element>
    </li>
  {/each}
</ul>

<style>
  ul {
    --row: calc(100cqh / var(--rows));
    --mark: min(var(--row) * 0.62, 19cqw / var(--columns));
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: var(--gap-small);
    min-height: var(--least-type, 0px);
    font-size: max(var(--least-type, 14px), min(var(--row) * 0.42, 9cqw / var(--columns)));
  }

  .answer {
    position: relative;
    isolation: isolate;
    display: flex;
    align-items: center;
    gap: calc(var(--mark) * 0.15);
    width: 100%;
    height: 100%;
    padding: 0 calc(var(--mark) * 0.2);
    border-radius: var(--radius-small);
    font-weight: 900;
    line-height: 1.05;
    text-align: start;
  }

  .answer-card {
    padding-bottom: 4px;
  }

  .plain {
    background: var(--white);
    overflow: hidden;
  }

  .answer-picked {
    box-shadow: 0 0 0 2px var(--ink);
  }

  .right {
    box-shadow: inset 0 0 0 var(--line) var(--jelly-green);
  }

  .place {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    height: 100%;
  }

  [data-words] {
    min-width: 0;
  }

  .bar {
    position: absolute;
    inset: 0 auto 0 0;
    z-index: -1;
    background: var(--shallows);
    transition: width var(--time) var(--ease);
  }

  .right .bar {
    background: var(--jelly-green);
  }

  strong {
    font-size: 1.3em;
  }
</style>
