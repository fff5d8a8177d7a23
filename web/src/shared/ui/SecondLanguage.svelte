<!-- @component The choice of a language to stand beside the first. -->
<script lang="ts">
  import { language, LANGUAGE_OPTIONS, t } from '../text';
  import Choice from './Choice.svelte';

  interface Props {
    /** A language's code, or '' for none. */
    value: string;
    label: string;
    /** It is not offered. The default is the screen's language. */
    first?: string;
  }

  let { value = $bindable(), label, first }: Props = $props();

  // A class's projector may be set to another language than this screen, so a choice of this one stays in sight.
  const options = $derived([
    { value: '', label: t('second-none') },
    ...LANGUAGE_OPTIONS.filter((option) => option.value !== (first ?? language()) || option.value === value),
  ]);
</script>

<div data-second-language><Choice {label} {options} tileWidth="6.5em" bind:value /></div>
