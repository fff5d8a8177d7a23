<!-- @component `#/lab/teacher/NAME`: a lesson's plan. -->
<script lang="ts">
  import Plan from './Plan.svelte';
  import WithLessons from './WithLessons.svelte';

  let { band }: { band?: string } = $props();
</script>

<WithLessons>
  {#snippet children(lessons)}
    <Plan {lessons} lesson={lessons.find(({ name }) => name === band) ?? lessons[0]} />
  {/snippet}
</WithLessons>
