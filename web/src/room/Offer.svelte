<!-- @component After a run of wins or losses: the next game with more help, or less. "Again!" changes nothing. -->
<script lang="ts">
  import { attempt } from '$shared/attempt';
  import type { LiveSitting } from '$shared/live/sitting.svelte';
  import { changeProfile } from '$shared/profiles';
  import type { Offer } from '$shared/profiles/offers';
  import { childAt } from '$shared/profiles/seats';
  import { lastHouse } from '$shared/saves/house';
  import { nameOf } from '$shared/table';
  import { t } from '$shared/text';
  import { Button } from '$shared/ui';
  import { playAgain } from './again';

  let { sitting, offer }: { sitting: LiveSitting; offer: Offer } = $props();

  const { helped = 0, help = 0, together } = $derived(offer.change);
  const player = $derived(sitting.snapshot.players[helped]!);

  function accept(): void {
    const owner = childAt(sitting.snapshot, helped)?.id;
    if (together) lastHouse.update((house) => ({ ...house, together }));
    else if (owner) changeProfile(owner, { help });
    void attempt(() => playAgain(sitting.code, offer.change));
  }
</script>

<Button
  icon={together ? `house/strength-${together}` : `house/help-${help}`}
  label={t(`offer-${together ? 'team' : 'help'}-${offer.isEasier ? 'easier' : 'harder'}`, {
    name: nameOf(player),
  })}
  tone="sea"
  data-offer
  onclick={accept}
/>
