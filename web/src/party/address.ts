/** Where a link leads that is to be opened far away. */
import * as v from 'valibot';
import { unwrapped } from '$shared/invitation';
import { TEXT_OR_NULL } from '$shared/schemas';
import { site } from '$shared/site';
import { stored } from '$shared/storage';
import { ownPage } from './visitor';

const AT_HOME =
  /^([^.]+|.+\.(local|localhost|lan|internal|home\.arpa)|(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

/** A site with Ulov that a grown-up has named, or that a pasted link came from. */
export const namedSite = stored<v.InferOutput<typeof TEXT_OR_NULL>>('site', {
  version: 1,
  schema: TEXT_OR_NULL,
  fresh: () => null,
});

/** Without its query and its `#`. Nothing if it is no address, or one that only this home can reach. */
export function publicAddress(typed: string | undefined): string | undefined {
  try {
    const text = typed!.trim();
    const { protocol, hostname, origin, pathname } = new URL(text.includes('://') ? text : `https://${text}`);
    return /^https?:$/.test(protocol) && !AT_HOME.test(hostname) ? origin + pathname : undefined;
  } catch {
    return undefined;
  }
}

/** The address that this page has by itself. */
export const ownAddress = (): string | undefined => site.address ?? publicAddress(ownPage());

/** With no public address, it still opens at home, and can be pasted anywhere. */
export const linkWith = (envelope: string): string =>
  `${ownAddress() ?? namedSite.read() ?? ownPage() ?? 'ulov'}#/open/${envelope}`;

/** Whoever sent this link can open one that leads to the same site. */
export function learnSite(pasted: string): void {
  const found = publicAddress(/.*(https?:\/\/[^\s#]+)#\/open\//s.exec(unwrapped(pasted.slice(0, 4000)))?.[1]);
  if (found && !ownAddress() && !namedSite.read()) namedSite.write(found);
}
