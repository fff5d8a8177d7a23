export { LANGUAGE_NAMES, LANGUAGES, type Language } from './languages';
export * from './text.svelte';
