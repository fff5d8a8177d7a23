/** Whether this browser lacks something that the page uses, and so needs the stand-ins beside this file. */
export const isOldBrowser = (): boolean =>
  !([].toSorted as unknown) || !CSS.supports('container-type', 'size') || !('inert' in HTMLElement.prototype);

export async function supportOldBrowser(): Promise<void> {
  if (isOldBrowser()) (await import('./stand-ins')).install();
}
