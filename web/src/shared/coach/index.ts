export { default as ChanceMeter } from './ChanceMeter.svelte';
export * from './words';
