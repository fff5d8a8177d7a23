<!-- @component One thing that a grown-up can do: its picture, its name, and a line that says what it is for. -->
<script lang="ts">
  import { play } from '$shared/sound';
  import { fitted, Sprite } from '$shared/ui';

  let { icon, label, note, onclick }: { icon: string; label: string; note: string; onclick: () => void } =
    $props();

  const id = $props.id();

  function press(): void {
    play('tap');
    onclick();
  }
</script>

<button
  type="button"
  class="white-card with-picture springy"
  aria-label={label}
  aria-describedby={id}
  onclick={press}
>
  <Sprite name={icon} size="2.1em" />
  <span class="words rest-of-row">
    <b {@attach fitted}>{label}</b>
    <small class="soft-note" {id}>{note}</small>
  </span>
</button>

<style>
  button {
    flex: 1 1 auto;
    max-height: 7em;
    min-height: var(--target);
    padding: var(--gap-small) var(--gap);
    border: 2px solid var(--cream-shade);
    line-height: 1.15;
    text-align: left;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  b {
    font-weight: 900;
  }
</style>
