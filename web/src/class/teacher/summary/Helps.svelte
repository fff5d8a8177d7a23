<!-- @component What to reply to a misconception, and the level that helps against it. -->
<script lang="ts">
  import type { Schema } from '$shared/api';
  import { t } from '$shared/text';
  import { stopTitle } from '../../levels';

  let { belief }: { belief: Schema['Belief'] } = $props();
</script>

<p class="prose" data-helps={belief.level}>
  {t(`lab-myth-reply-${belief.myth}`)}
  <strong>{t('thinking-helps', { level: stopTitle(belief.level) })}</strong>
</p>
