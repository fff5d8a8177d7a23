<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'style' | 'id' | 'class'> {
    label: string;
    hideLabel?: boolean;
    value: string;
    note?: string;
    /** What is wrong with the value. It takes the note's place. */
    error?: string;
    element?: HTMLInputElement;
  }

  let {
    label,
    hideLabel = false,
    value = $bindable(),
    note,
    error,
    element = $bindable(),
    ...rest
  }: Props = $props();

  const id = $props.id();
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  <input
    type="text"
    class="framed"
    autocomplete="off"
    spellcheck="false"
    {...rest}
    {id}
    aria-invalid={error ? true : undefined}
    aria-describedby={error || note ? `${id}-note` : undefined}
    bind:value
    bind:this={element}
  />
  {#if error}
    <p id="{id}-note" class="small-print alarm" role="alert">{error}</p>
  {:else if note}
    <p id="{id}-note" class="soft-note">{note}</p>
  {/if}
</div>

<style>
  .field {
    position: relative;
    display: grid;
    gap: var(--gap-small);
    min-width: 0;
  }

  label {
    font-weight: 900;
  }

  input {
    width: 100%;
    height: var(--target);
    padding: 0 0.7em;
    background: linear-gradient(var(--ice) 5px, var(--white) 5px);
    font-size: var(--text-large);
  }

  input::placeholder {
    color: var(--ink-soft);
    font-weight: 700;
  }

  input[aria-invalid] {
    border-color: var(--alarm);
  }
</style>
