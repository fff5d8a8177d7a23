/** Hands a file to the browser to save. */
export function download(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A name that every file system takes, whatever a grown-up has called the thing. */
export function fileStem(kind: string, name: string): string {
  const words = name.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...['ulov', kind, ...words].join('-').toLowerCase()].slice(0, 50).join('');
}
