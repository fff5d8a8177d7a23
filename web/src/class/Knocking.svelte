<!-- @component A device that waits for the teacher. She knows it by its number. -->
<script lang="ts">
  import { t } from '$shared/text';
  import LabScreen from '../lab/parts/LabScreen.svelte';

  let { number, onback }: { number: number; onback: () => void } = $props();
</script>

<LabScreen title={t('class-title')} line={{ id: 'class-knocking', picture: 'common/icon-person' }} {onback}>
  <p data-knock={number}><span>{number}</span></p>
</LabScreen>

<style>
  p {
    display: grid;
    place-items: center;
    height: 100%;
  }

  span {
    padding: 0.1em 0.45em;
    border: var(--outline);
    border-radius: var(--radius);
    background: var(--cream);
    font-size: 36cqmin;
    font-weight: 900;
  }
</style>
