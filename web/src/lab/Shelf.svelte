<!-- @component The lab's first screen: the six experiments, the free lab and the teacher's page. -->
<script lang="ts">
  import { go } from '$shared/route.svelte';
  import { play } from '$shared/sound';
  import { t } from '$shared/text';
  import { Button, Sprite } from '$shared/ui';
  import { EXPERIMENTS } from './experiments';
  import LabScreen from './parts/LabScreen.svelte';
  import { isFinished } from './progress';
  import { forgetLesson } from './visit';

  const names = [...EXPERIMENTS.keys()];
  const next = names.find((name) => !isFinished(name));

  forgetLesson();
</script>

<LabScreen
  title={t('lab-name')}
  line={{ id: next ? 'lab-welcome' : 'lab-welcome-back', picture: 'common/lab', mood: 'joy' }}
  onback={() => go()}
>
  <div class="shelf">
    <ol>
      {#each names as name (name)}
        <li>
          <a
            href="#/lab/{name}"
            class={{ next: name === next }}
            data-suggested={name === next || undefined}
            onclick={() => play('tap')}
          >
            <span class="picture"><Sprite name="lab/story-{name}" /></span>
            <span class="name">{t(`lab-title-${name}`)}</span>
            {#if isFinished(name)}
              <span class="star"><Sprite name="common/star" label={t('lab-finished')} /></span>
            {/if}
          </a>
        </li>
      {/each}
    </ol>
    <div class="others">
      <Button
        wide
        icon="common/lab"
        label={t('lab-free')}
        tone={next ? 'cream' : 'sun'}
        data-suggested={!next || undefined}
        onclick={() => go('lab', 'free')}
      />
      <Button wide icon="common/icon-school" label={t('lab-teacher')} onclick={() => go('lab', 'teacher')} />
    </div>
  </div>
</LabScreen>

<style>
  .shelf {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: var(--gap-large);
    width: min(100%, 170cqh + 300px);
    height: 100%;
    margin: auto;
  }

  ol {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    gap: var(--gap);
  }

  a {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    height: 100%;
    padding: var(--gap-small) var(--gap-small) calc(var(--gap-small) + 6px);
    border: var(--outline);
    border-radius: var(--radius);
    background: linear-gradient(to top, var(--shade, var(--cream-shade)) 6px, var(--face, var(--cream)) 0);
    color: inherit;
    text-align: center;
    text-decoration: none;
    transition: transform var(--time-quick) var(--ease);
  }

  a:active {
    transform: scale(0.96);
  }

  .next {
    --face: var(--sun);
    --shade: var(--sun-shade);
  }

  .picture {
    flex: 1;
    width: 100%;
    min-height: 0;
  }

  .name {
    font-size: clamp(0.875rem, 3.1vmin, 2.2rem);
    line-height: 1.1;
  }

  .star {
    position: absolute;
    top: -6px;
    right: -4px;
    width: calc(var(--target) * 0.75);
    height: calc(var(--target) * 0.75);
    transform: rotate(12deg);
  }

  .others {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap);
    font-size: clamp(0.875rem, 3.1vmin, 2.2rem);
  }

  @media (orientation: portrait) {
    ol {
      grid-template: repeat(3, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    }
  }
</style>
