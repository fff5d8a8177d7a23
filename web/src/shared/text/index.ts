export { LANGUAGE_OPTIONS, languageOf, type Language } from './languages';
export * from './text.svelte';
export * from './second.svelte';
