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
  /** Only a worksheet can have one. */
  second_language?: string;
  paper: 'a4' | 'letter';
}

/** A shipped edition's PDF, which comes with the offline app too. `ulov/takeaway/kits.py` says which there are. */
export function kitName(edition: string, printout: Printout): string {
  const { game, booklet, language, second_language, paper } = printout;
  return `kits/${[game, edition, booklet, language, second_language, paper].filter(Boolean).join('-')}.pdf`;
}

export const readyKit = (edition: string, printout: Printout): Promise<Blob> =>
  takeaway(kitName(edition, printout));
