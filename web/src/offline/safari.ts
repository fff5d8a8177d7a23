/** Only Apple's browsers have this. In a tab they clear a site's storage after a week without a visit. */
const standalone = () => (navigator as { standalone?: boolean }).standalone;

export const isSafariTab = (): boolean => standalone() === false;

/** On the home screen it is spared, but begins with storage of its own. */
export const isSafariApp = (): boolean => standalone() === true;
