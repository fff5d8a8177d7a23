<!-- @component Runs one guided experiment's script, and gives a star at its end. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { fly } from '$shared/pace';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import { errandOf } from './errand';
  import { markFinished } from './progress';
  import type { Line } from '$shared/dice/line';
  import type { Story } from './story.svelte';
  import { goBack } from './visit';
  import StoryScreen from './StoryScreen.svelte';

  interface Props {
    story: Story;
    /** Gives the thought to take home. It must hold whatever the dice did. */
    script: () => Promise<Line>;
    water?: Snippet;
    board?: Snippet;
  }

  let { story, script, water, board }: Props = $props();

  const STARS = 9;

  const errand = errandOf();

  function scatterStars(): void {
    const spot = (x: number, y: number) => ({ x: x * innerWidth, y: y * innerHeight, width: 0, height: 0 });
    const size = Math.min(innerWidth, innerHeight) / 7;
    for (let star = 0; star < STARS; star++) {
      const flight = {
        ms: 1300 + (star % 3) * 250,
        arc: innerHeight * (0.6 + (star % 4) / 8),
        size,
        spin: 360,
      };
      void fly('common/star', spot(0.5, 1.1), spot(star / (STARS - 1), 1.1), flight);
    }
  }

  onMount(async () => {
    const moral = await script();
    markFinished(story.name, errand?.child);
    errand?.onfinished(1);
    play('win');
    scatterStars();
    await story.tell({ ...moral, picture: 'common/star', mood: 'joy' }, 'finish');
    story.finish();
    goBack();
  });
</script>

<StoryScreen {story} title={t(`lab-title-${story.name}`)} {water} {board} />
