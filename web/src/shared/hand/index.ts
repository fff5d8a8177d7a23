export { buzz, hand } from './gestures.svelte';
export { default as Ghost } from './Ghost.svelte';
export { default as Rattle } from './Rattle.svelte';
export { onShake } from './shaking';
