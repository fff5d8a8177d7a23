/** Hands a file to the browser to save. */
export function download(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
