<!-- @component One stop, played for her homework. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Profile } from '$shared/profiles';
  import { addRebuses } from '$shared/rebus/rebus';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { sendOn } from '../lab/errand';
  import Lab from '../lab/Lab.svelte';
  import { leaveBy } from '../lab/visit';
  import Level from '../voyage/level/Level.svelte';
  import rebuses from '../voyage/rebus.ftl?raw';
  import type { Stop } from '../voyage/requests';
  import type { Homework, Opened } from './links';
  import { noteFinished, takeOn } from './work';

  const props: { homework: Opened<Homework>; stop: Stop; profile: Profile } = $props();
  const { homework, stop, profile } = untrack(() => ({ ...props }));

  const back = () => go('homework', homework.envelope);

  addRebuses(rebuses);
  onDestroy(leaveBy(back));
  sendOn({
    name: `${homework.id}-${profile.id}`,
    way: { icon: 'common/icon-school', label: t('homework-back'), onclick: back },
    onfinished(stars) {
      takeOn(profile.id, homework);
      noteFinished(profile.id, homework, stop.name, stars);
    },
  });
</script>

{#if stop.experiment}<Lab path={[stop.experiment]} />{:else}<Level name={stop.name} {profile} />{/if}
