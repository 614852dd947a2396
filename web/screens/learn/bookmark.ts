/** Your place in a lesson, kept for each entry of the browser's history, so Back returns to it. */

import { newId } from "../../data/ids";

export interface Bookmark {
  scrollTop: number;
  isAnswerOpen: boolean;
  /** In the worked example. */
  step: number;
}

// An entry holds only a key, because Safari refuses to rewrite it as often as a page scrolls.
const bookmarks = new Map<string, Bookmark>();

/** That of the present entry, to be read and written in place. A followed link gets a new one. */
export function bookmark(): Bookmark {
  const key: string = history.state?.bookmark ?? newId();
  history.replaceState({ bookmark: key }, "");
  const found = bookmarks.get(key) ?? { scrollTop: 0, isAnswerOpen: false, step: 0 };
  bookmarks.set(key, found);
  return found;
}
