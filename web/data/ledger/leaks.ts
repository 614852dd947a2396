/** A leak is one kind of error in one situation. Its key is stored, and is part of addresses. */

import type { Fault, Situation, Street } from "../../../workers/protocol";

export interface Leak {
  fault: Fault;
  street: Street;
  situation: Situation;
}

/** Such as `folded:river:vs-bet`. */
export function leakKey({ fault, street, situation }: Leak): string {
  return `${fault}:${street}:${situation}`;
}
