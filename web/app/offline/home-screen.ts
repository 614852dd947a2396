/** On iOS, a site that is added to the Home Screen gets storage of its own, which starts empty. */

/** Only Apple's browsers have it. An iPad's user agent claims to be a Mac. */
const { standalone } = navigator as { standalone?: boolean };

export const isOnIos = standalone !== undefined || /iPhone|iPad/.test(navigator.userAgent);
export const isIosApp = standalone === true;

export const SEPARATE_STORAGE =
  "The installed app does not share Safari’s storage. To move your games, back up in one and restore in the other.";
