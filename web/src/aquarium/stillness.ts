import { settings } from '$shared/settings.svelte';

/** Whether nothing should move by itself. Reactive. */
export const isStill = (): boolean => settings.reducedMotion || settings.speed === 'instant';
