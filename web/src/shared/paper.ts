import { takeaway } from './api';

/** The paper that printers take in the country of the device's language. */
export function usualPaper(): 'a4' | 'letter' {
  return /-(US|CA|MX|PH)$/i.test(navigator.language) ? 'letter' : 'a4';
}

export type Booklet = 'small' | 'kit' | 'worksheet';

export interface Printout {
  game: string;
  booklet: Booklet;
  language: string;
  paper: 'a4' | 'letter';
}

/** A shipped edition's PDF, which comes with the offline app too. `ulov/takeaway/kits.py` says which there are. */
export function kitName(edition: string, { game, booklet, language, paper }: Printout): string {
  return `kits/${game}-${edition}-${booklet}-${language}-${paper}.pdf`;
}

export const readyKit = (edition: string, printout: Printout): Promise<Blob> =>
  takeaway(kitName(edition, printout));
