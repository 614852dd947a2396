/** The engine as the page sees it: JSON in, JSON out, no state. See `workers/protocol.ts`. */

export { answer } from "./operations";
