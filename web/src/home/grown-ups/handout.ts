import { isServed } from '$shared/api';
import { publicAddress } from '../../party/address';
import { ownPage } from '../../party/visitor';

/**
 * `Ulov.html`, told where it came from if anybody can get there. `shared/site.ts` reads the first tag of each name,
 * so what `ulov site` has written into its head still holds.
 */
export function withOwnAddresses(file: Blob): Blob {
  const page = publicAddress(ownPage());
  if (!page) return file;
  const addresses = isServed() ? { table: page, address: new URL('app/', page).href } : { address: page };
  const tags = Object.entries(addresses).map(
    ([name, address]) => `<meta name="ulov-${name}" content="${address.replaceAll('&', '&amp;')}">`,
  );
  return new Blob([file, ...tags], { type: file.type });
}
