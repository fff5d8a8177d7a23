<!-- @component A mark. Each has its own shape, so it needs no colour. -->
<script lang="ts">
  import { t } from '$shared/text';
  import { Sprite } from '$shared/ui';
  import type { Mark } from './marks';

  let { mark, size = '1.25em' }: { mark: Mark; size?: string } = $props();
</script>

<Sprite name="class/mark-{mark}" {size} label={t(`thinking-mark-${mark}`)} />
