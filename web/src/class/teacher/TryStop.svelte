<!-- @component `#/class/try/STOP`: a teacher tries a stop of the voyage. She needs no face, and nobody gets its stars. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { preload } from '$shared/art.svelte';
  import { parseTraits } from '$shared/profiles/profile';
  import { addRebuses } from '$shared/rebus/rebus';
  import { go } from '$shared/route.svelte';
  import { t } from '$shared/text';
  import { Awaited } from '$shared/ui';
  import { homeworkStops } from '../../homework/stops';
  import { sendOn } from '../../lab/errand';
  import Lab from '../../lab/Lab.svelte';
  import { leaveBy } from '../../lab/visit';
  import Level from '../../voyage/level/Level.svelte';
  import rebuses from '../../voyage/rebus.ftl?raw';

  let { path }: { path: readonly string[] } = $props();

  const profile = { id: 'teacher', ...parseTraits({}) };
  const ready = Promise.all([homeworkStops(), preload('signs')]);

  /** The desk opened this tab. One that she opened herself cannot be closed. */
  const back = () => (window.opener ? window.close() : go('class'));

  addRebuses(rebuses);
  onDestroy(leaveBy(back));
  sendOn({
    name: 'teacher',
    child: null,
    way: { icon: 'common/icon-school', label: t('common-done'), onclick: back },
    onfinished() {},
  });
</script>

<Awaited answer={ready}>
  {#snippet children([stops])}
    {const experiment = $derived(stops.get(path[1])?.experiment)}
    {#key path[1]}
      {#if experiment}<Lab path={[experiment]} />{:else}<Level name={path[1]} {profile} />{/if}
    {/key}
  {/snippet}
</Awaited>
