export { fly, type Flight, type Place } from './fly';
export { pace, startPace } from './pace.svelte';
