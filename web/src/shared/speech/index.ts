export * from './speech.svelte';
