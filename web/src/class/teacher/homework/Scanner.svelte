<!-- @component The camera, which reads one QR code after another for as long as this is shown. -->
<script lang="ts">
  import { play } from '$shared/sound';
  import { t } from '$shared/text';

  let { onread }: { onread: (text: string) => void } = $props();

  let hasFailed = $state(false);

  /** Gives the function that turns the camera off. */
  async function scan(video: HTMLVideoElement): Promise<() => void> {
    const { frameLoop, QRCanvas, rearCamera } = await import('qr/dom.js');
    const [canvas, camera] = [new QRCanvas({}, { cropToSquare: false }), await rearCamera(video)];
    let last: string | undefined;
    const cancel = frameLoop(async () => {
      const text = await camera.readFrame(canvas, true);
      if (typeof text !== 'string' || text === last) return;
      play('join');
      onread((last = text));
    }, video);
    return () => {
      cancel();
      camera.stop();
    };
  }

  function watch(video: HTMLVideoElement): () => void {
    const scanning = scan(video).catch(() => void (hasFailed = true));
    return () => void scanning.then((stop) => stop?.());
  }
</script>

{#if hasFailed}
  <p class="caution prose" role="alert">{t('homework-no-camera')}</p>
{:else}
  <p class="prose">{t('homework-scan-about')}</p>
  <video class="framed" muted playsinline aria-label={t('homework-scan')} {@attach watch}></video>
{/if}

<style>
  video {
    align-self: center;
    width: min(100%, 22em);
    background: var(--ink);
  }
</style>
