<!-- @component The teacher's choice of a language to stand beside her own. -->
<script lang="ts">
  import { language, LANGUAGE_OPTIONS, t } from '$shared/text';
  import { Choice } from '$shared/ui';

  interface Props {
    /** A language's code, or '' for none. */
    value: string;
    label: string;
  }

  let { value = $bindable(), label }: Props = $props();

  // A class's projector may be set to another language than this screen, so a choice of this one stays in sight.
  const options = $derived([
    { value: '', label: t('second-none') },
    ...LANGUAGE_OPTIONS.filter((option) => option.value !== language() || option.value === value),
  ]);
</script>

<div data-second-language><Choice {label} {options} tileWidth="6.5em" bind:value /></div>
