/** `ulov site` writes these into the page as whole `http` or `https` addresses. See `ulov/takeaway/addresses.py`. */
const told = (name: string): string | undefined =>
  globalThis.document?.querySelector?.<HTMLMetaElement>(`meta[name="ulov-${name}"]`)?.content;

export const site = {
  /** A hosted table, where people can play at the same time. */
  table: told('table'),
  /** Where anybody can open this app, so that a link may lead there. */
  address: told('address'),
};
