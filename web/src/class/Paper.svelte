<!-- @component A page to print, under a bar of buttons that is not printed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$shared/text';
  import { Button, RoundButton, scrollable } from '$shared/ui';

  interface Props {
    /** The browser prints it in the margin, and names a PDF after it. */
    title: string;
    onback: () => void;
    tools?: Snippet;
    children: Snippet;
  }

  let { title, onback, tools, children }: Props = $props();

  $effect(() => {
    document.documentElement.classList.add('on-paper');
    return () => document.documentElement.classList.remove('on-paper');
  });
</script>

<svelte:head><title>{title}</title></svelte:head>

<main class="full-screen">
  <nav>
    <RoundButton icon="common/icon-back" label={t('common-back')} onclick={onback} />
    {@render tools?.()}
    <Button icon="common/icon-print" label={t('class-print')} tone="sun" onclick={() => print()} />
  </nav>
  <div class="scroller" {@attach scrollable}>
    <article>{@render children()}</article>
  </div>
</main>

<style>
  main {
    --target: 48px;
    --line: 2px;
    background: var(--white);
    font-size: 15px;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--gap-small);
    padding: var(--gap-small) var(--gap);
    border-bottom: var(--outline);
    background: var(--sand);
  }

  article {
    max-width: 56em;
    margin: auto;
    padding: 1em;
  }

  @media print {
    :global(.on-paper),
    :global(.on-paper body),
    main,
    .scroller {
      position: static;
      display: block;
      height: auto;
      overflow: visible;
      background: none;
    }

    main {
      --cream: var(--white);
      font-size: 10pt;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }

    nav {
      display: none;
    }
  }
</style>
