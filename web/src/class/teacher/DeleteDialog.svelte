<script lang="ts">
  import { api, ask, inRoom, insist, isRefusal } from '$shared/api';
  import { attempt } from '$shared/attempt';
  import { t } from '$shared/text';
  import { Button, Dialog } from '$shared/ui';
  import { ownerSecret } from '$shared/saves/owner';
  import { forgetClass, savedClass } from '$shared/saves/classes';
  import type { Listed } from '../opening';
  import { classTitle } from '../signs';
  import { waitingIn } from './homework/finding';

  let { of, onclose, ondeleted }: { of: Listed; onclose: () => void; ondeleted: () => void } = $props();

  /** The owner can delete a class that is damaged, or whose token this browser lacks. */
  async function remove(code: string): Promise<void> {
    const [{ teacher }, secret] = [savedClass(code), ownerSecret.read()];
    try {
      await insist(() => ask(api.DELETE('/api/classes/{code}', inRoom(code, teacher))));
    } catch (error) {
      const isGone = isRefusal(error, 'no-such-class');
      if (!isGone && !secret) throw error;
      if (!isGone) await ask(api.DELETE('/api/owner/classes/{code}', inRoom(code, secret)));
    }
    forgetClass(code);
    waitingIn(code).forget();
  }

  async function confirm(): Promise<void> {
    const [deleted, close] = [ondeleted, onclose];
    if (await attempt(() => remove(of.code))) deleted();
    close();
  }
</script>

<Dialog title="{t('class-delete')}: {classTitle(of)}" icon="common/icon-bin" {onclose}>
  <p>{t('class-delete-about')}</p>
  {#snippet footer()}
    <Button icon="common/icon-bin" label={t('class-delete-yes')} onclick={confirm} />
    <Button icon="common/icon-back" label={t('class-keep')} tone="sun" onclick={onclose} />
  {/snippet}
</Dialog>
