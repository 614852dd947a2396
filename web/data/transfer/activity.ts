import { signal } from "@preact/signals";

/** An import or an export is running, or has ended and its result has not been seen. */
export const isTransferring = signal(false);
