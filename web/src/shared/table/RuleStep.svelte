<!-- @component One step of an illustrated rulebook: a picture, a few sentences, and a button that reads them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { say } from '../speech';
  import { t } from '../text';
  import SpeakButton from '../ui/SpeakButton.svelte';

  interface Props {
    title: string;
    /** What the voice says in its place. */
    spokenTitle?: string;
    text: string;
    /** What we decided where the leaflet is silent. */
    ruling?: string;
    /** Whether the edition reads the leaflet another way there, so that the ruling is not ours. */
    isOwnRuling?: boolean;
    /** What we made up where the leaflet lists no component. */
    house?: string;
    /** The picture, in a box of 3 by 2. It only repeats the words. */
    children: Snippet;
  }

  let { title, spokenTitle = title, text, ruling, isOwnRuling, house, children }: Props = $props();

  const ours = $derived([
    ...(ruling ? [[t(isOwnRuling ? 'rulebook-own-ruling' : 'rulebook-ruling'), ruling]] : []),
    ...(house ? [[t('rulebook-house'), house]] : []),
  ]);

  const readAloud = () => say([`${spokenTitle}.`, text, ...ours.flat()].join(' '), { asked: true });
</script>

<section class="centred-row">
  <div class="picture" aria-hidden="true">{@render children()}</div>
  <div class="words">
    <div class="head with-picture">
      <h3>{title}</h3>
      <SpeakButton label={t('rulebook-read', { title })} onclick={readAloud} />
    </div>
    <p>{text}</p>
    {#each ours as [mark, words] (mark)}
      <p class="ours"><strong>{mark}</strong> {words}</p>
    {/each}
  </div>
</section>

<style>
  section {
    gap: var(--gap) var(--gap-large);
  }

  .picture {
    position: relative;
    display: flex;
    flex: 0 1 14em;
    align-items: center;
    justify-content: center;
    aspect-ratio: 3 / 2;
    overflow: clip;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--sea);
    container-type: size;
  }

  .words {
    display: grid;
    flex: 1 1 16em;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap-small);
    min-width: 0;
  }

  .head {
    --target: clamp(44 * var(--px), 8vmin, 60px);
    justify-content: space-between;
  }

  h3 {
    min-width: 0;
    font-size: var(--text-large);
  }

  p {
    font-weight: 700;
    white-space: pre-line;
  }

  .ours {
    padding: var(--gap-small) var(--gap);
    border-radius: var(--radius-small);
    background: var(--ice);
    font-size: var(--text-small);
  }

  strong {
    color: var(--deep);
    font-weight: 900;
  }
</style>
