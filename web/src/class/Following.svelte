<!-- @component Follows a class with one token, and shows its view, the wait for it, or why there is none. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Problem } from '$shared/api';
  import { goInstead, route } from '$shared/route.svelte';
  import { Trouble, Waiting } from '$shared/ui';
  import { keepAwake } from '../room/awake';
  import LostLine from '../room/LostLine.svelte';
  import { ClassLine, type View } from './line.svelte';
  import { forgetClass } from '$shared/saves/classes';

  interface Props {
    code: string;
    token: string | null;
    /** The token is no longer good. */
    onrefused: (why: Problem) => void;
    onview?: (view: View) => void;
    children: Snippet<[View, ClassLine]>;
  }

  let { code, token, onrefused, onview, children }: Props = $props();

  const line = untrack(() => new ClassLine(code, token));
  const isRefused = $derived(line.failure?.code === 'class-wrong-token');
  /** A table has a sign of its own for a lost line. */
  const isAtTable = $derived(line.view?.type === 'pupil' && line.view.step.kind === 'tables');

  $effect(keepAwake);

  $effect(() => {
    const { failure, view } = line;
    untrack(() => {
      if (failure && isRefused) onrefused(failure);
      else if (failure?.code === 'no-such-class') forgetClass(code);
      else if (view && view.code !== code) goInstead('class', view.code, ...route().slice(2));
      else if (view) onview?.(view);
    });
  });
</script>

{#if line.failure && !isRefused}
  <Trouble problem={line.failure} />
{:else if line.view?.code !== code || isRefused}
  <Waiting isReconnecting={!line.isUp} />
{:else}
  {@render children(line.view, line)}
  <LostLine lost={!line.isUp && !isAtTable} />
{/if}
