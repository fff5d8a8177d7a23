<!-- @component Her ship, with her in it. It fills its parent, which must be positioned. -->
<script lang="ts">
  import type { Profile } from '$shared/profiles';
  import Face from '$shared/profiles/Face.svelte';
  import { Sprite } from '$shared/ui';

  let { profile }: { profile: Profile } = $props();
</script>

<Sprite name="voyage/ship" />
<span><Face {profile} /></span>

<style>
  span {
    position: absolute;
    top: 27%;
    left: 44%;
    width: 46%;
    height: 46%;
  }
</style>
