<!-- @component Before what cannot be undone. A little brother can tap two buttons, but cannot multiply. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { TextField } from '$shared/ui';

  const SUM = { one: 7, other: 8 };
  let answer = $state('');
  let isWrong = $state(false);
  let field = $state<HTMLInputElement>();

  export function isSolved(): boolean {
    isWrong = Number(answer) !== SUM.one * SUM.other;
    if (isWrong) field?.focus();
    return !isWrong;
  }
</script>

<TextField
  label={t('family-delete-sum', SUM)}
  inputmode="numeric"
  maxlength={8}
  error={isWrong ? t('family-delete-wrong') : undefined}
  bind:value={answer}
  bind:element={field}
/>
