<!-- @component Asks before a turn's chance is given up. That answer never appears where a finger has just been. -->
<script lang="ts">
  import { clearOfTaps } from '../input';
  import { t } from '../text';
  import { Bubble, Dialog, RoundButton } from '../ui';
  import type { Prompt } from '../text/prompt';

  interface Props {
    guide: string;
    /** Its picture is of what she could still do, and stands for that answer. */
    prompt: Prompt;
    /** The button that she has just tapped, which stands for the other. */
    icon: string;
    label: string;
    /** What the coach would do, unless she plays by herself. */
    advice: 'go on' | 'give up' | null;
    onsure: () => void;
    onclose: () => void;
  }

  let { guide, prompt, icon, label, advice, onsure, onclose }: Props = $props();
</script>

<Dialog title={t('sure-title')} {onclose}>
  <div data-says={prompt.id}><Bubble {guide} {...prompt} /></div>
  {#snippet footer()}
    <div class="answers">
      <div>
        <RoundButton
          icon={prompt.picture}
          label={t('pause-go-on')}
          size="main"
          suggested={advice === 'go on'}
          onclick={onclose}
        />
        <span aria-hidden="true">{t('pause-go-on')}</span>
      </div>
      <div>
        <RoundButton
          {icon}
          {label}
          size="main"
          suggested={advice === 'give up'}
          data-sure
          onclick={() => (onclose(), onsure())}
          {@attach clearOfTaps('dialog', 6)}
        />
        <span aria-hidden="true">{label}</span>
      </div>
    </div>
  {/snippet}
</Dialog>

<style>
  .answers {
    display: flex;
    gap: var(--gap);
    width: 100%;
  }

  .answers div {
    display: grid;
    flex: 1;
    place-content: start center;
    justify-items: center;
    gap: var(--gap-small);
    font-size: var(--text-small);
    text-align: center;
  }

  :global([data-place='1']) .answers,
  :global([data-place='3']) .answers,
  :global([data-place='5']) .answers {
    flex-direction: row-reverse;
  }

  :global(dialog[open][data-place='2']),
  :global(dialog[open][data-place='3']) {
    margin-top: calc(var(--gap) + var(--safe-top));
  }

  :global(dialog[open][data-place='4']),
  :global(dialog[open][data-place='5']) {
    margin-bottom: calc(var(--gap) + var(--safe-bottom));
  }
</style>
