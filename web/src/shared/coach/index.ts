export { default as ChanceMeter } from './ChanceMeter.svelte';
export * from './coach';
export { default as HoleMeter } from './HoleMeter.svelte';
export * from './words';
