<!--
@component The guide at a table. It says the game's prompt, unless a tap has just earned a remark.
A prompt that she knows is only shown, and is read aloud if she hesitates over it.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { announce } from '../announce';
  import { isGuided } from '../guided';
  import { pace } from '../pace';
  import { isReadingAloud, speak, voice } from '../speech';
  import { familiarity } from '../speech/familiar';
  import { textOf } from '../text';
  import type { Prompt } from '../text/prompt';
  import Bubble from '../ui/Bubble.svelte';
  import { isDialogOpen } from '../ui/Dialog.svelte';
  import { isByMyself } from './lead';
  import { inMood, type Mood } from './players';
  import type { Sitting } from './sitting';

  interface Props {
    sitting: Sitting<unknown>;
    /** The guide's sprite, less its mood. */
    guide: string;
    prompt: Prompt;
    /** A drawing in place of the prompt's picture, or of a hint's. */
    picture?: Snippet;
    /** The prompt is read aloud however well she knows it. */
    insists?: boolean;
    mood?: Mood;
    side?: 'left' | 'right';
  }

  let { sitting, guide, prompt, picture, insists = false, mood = 'calm', side }: Props = $props();

  /** One who plays by herself is more likely thinking than stuck. */
  const HESITATION_MS = { little: 4000, usual: 7000, alone: 20_000 };

  const { remark, snapshot } = $derived(sitting);
  const said = $derived(remark ?? prompt);
  const text = $derived(textOf(said));
  const hasVoice = $derived(voice() !== null);
  const isAwaited = $derived(sitting.moves.length > 0 && !sitting.unasked && !isDialogOpen());
  /** The snapshot at which what is shown now was read aloud, if it was. */
  let readAt = $state.raw<unknown>();

  function read(): void {
    const { id, params } = said.aloud ?? said;
    void speak(id, params);
    readAt = snapshot;
  }

  function readIfNew(): void {
    if (remark || insists || isGuided(snapshot)) return read();
    const viewer = snapshot.players[snapshot.you ?? -1];
    const { isKnown, noteHeard } = familiarity(said, `${viewer?.colour} ${viewer?.name}`, snapshot.code);
    readAt = undefined;
    if (isKnown) return;
    if (isReadingAloud() && !pace.isBrisk) noteHeard();
    read();
  }

  $effect(() => announce(text));

  $effect(() => {
    if (hasVoice && text) untrack(readIfNew);
  });

  // A prompt that outlasts a move, as between two holes to hack, is one that she has yet to hear for this move.
  $effect(() => {
    if (!isAwaited || !text || readAt === snapshot) return;
    const habit = sitting.habits.little ? 'little' : isByMyself(sitting) ? 'alone' : 'usual';
    const timer = setTimeout(() => document.hidden || read(), HESITATION_MS[habit]);
    return () => clearTimeout(timer);
  });
</script>

<div class="guide" data-says={said.id}>
  <Bubble
    guide={inMood(guide, remark && !remark.picture ? 'brave' : mood)}
    id={said.id}
    params={said.params}
    aloud={said.aloud}
    picture={remark && !(picture && sitting.hint)
      ? (remark.picture ?? 'common/cheer-oops')
      : (picture ?? prompt.picture)}
    {side}
    quiet
  />
</div>

<style>
  .guide {
    min-width: 0;
  }
</style>
