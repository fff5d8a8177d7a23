/** The paper that printers take in the country of the device's language. */
export function usualPaper(): 'a4' | 'letter' {
  return /-(US|CA|MX|PH)$/i.test(navigator.language) ? 'letter' : 'a4';
}
