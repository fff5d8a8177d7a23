export { announce, clearAnnouncements } from './announce.svelte';
