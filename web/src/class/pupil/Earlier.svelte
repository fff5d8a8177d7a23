<!-- @component The children who had this device before. Each asks the teacher for it back with a tap on her animal. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, ask, inRoom, problemOf } from '$shared/api';
  import { t } from '$shared/text';
  import { Bubble, Button, Dialog, RoundButton } from '$shared/ui';
  import Emblem from '../Emblem.svelte';
  import type { ClassLine } from '../line.svelte';
  import { dropHolder, savedClass, type Holder } from '$shared/saves/classes';
  import { calledOf } from '../signs';

  interface Props {
    code: string;
    line: ClassLine;
    onknock: (name: string, profile: string | null) => void;
  }

  let { code, line, onknock }: Props = $props();

  let isOpen = $state(false);

  /** Her name is asked for each time, since the device keeps none. */
  async function meet(holder: Holder) {
    try {
      const view = await line.persist((signal) =>
        ask(api.GET('/api/classes/{code}/view', { ...inRoom(code, holder.pupil), signal })),
      );
      if (view.type === 'pupil') return [{ holder, you: view.you }];
      dropHolder(code, holder.pupil); // That was at an earlier meeting, and she is on the roll.
    } catch (error) {
      if (problemOf(error).code === 'class-wrong-token') dropHolder(code, holder.pupil);
    }
    return [];
  }

  const meeting = untrack(async () => (await Promise.all(savedClass(code).earlier.map(meet))).flat());
</script>

{#await meeting then children}
  {#if children.length}
    <RoundButton label={t('class-had-it')} onclick={() => (isOpen = true)}>
      <Emblem sign={children[0].you} size="calc(var(--target) * 0.62)" />
    </RoundButton>
    <Dialog title={t('class-had-it')} icon="common/icon-undo" bind:open={isOpen}>
      <Bubble guide="common/turtle" picture="common/hand" id="class-were-here" />
      {#each children as { holder, you } (you.id)}
        <Button wide onclick={() => onknock(calledOf(you), holder.profile)}>
          <span class="with-picture">
            <Emblem sign={you} size="calc(var(--target) * 0.7)" /><bdi>{calledOf(you)}</bdi>
          </span>
        </Button>
      {/each}
    </Dialog>
  {/if}
{/await}
