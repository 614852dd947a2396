/** Projects on one host share an origin, so the names of games' stores and locks carry the folder. */
export function scoped(name: string): string {
  return `holdem:${new URL(".", location.href).pathname}:${name}`;
}

/** A note that outlives a reload of this browser tab, where the browser allows it. */
export function remember(name: string, value: string): void {
  try {
    sessionStorage.setItem(scoped(name), value);
  } catch {
    // Such notes only save the player a tap.
  }
}

export function recall(name: string): string | null {
  try {
    return sessionStorage.getItem(scoped(name));
  } catch {
    return null;
  }
}
