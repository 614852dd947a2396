/** A value as the end of an address. docs/stored-formats.md describes the format. */

const LINK_VERSION = 1;

/** In characters. */
export interface LinkLimits {
  packed: number;
  unpacked: number;
}

export const USUAL_LIMITS: LinkLimits = { packed: 4000, unpacked: 20_000 };
/** Each is replayed, and may be reviewed. */
const MOST_ACTIONS = 200;

const ASK_AGAIN = "Ask for the link again, and copy all of it.";
const FLAWS = {
  cut: `The link is cut short. ${ASK_AGAIN}`,
  damaged: `The link is damaged. ${ASK_AGAIN}`,
  newer: "The link is from a newer version of Holdem. Reload the page while online.",
};

export class BadLink extends Error {
  constructor(flaw: keyof typeof FLAWS | "large", { packed } = USUAL_LIMITS) {
    super(
      flaw === "large"
        ? `This is too much for a link, which holds at most ${packed.toLocaleString("en")} characters and ${MOST_ACTIONS} actions.`
        : FLAWS[flaw],
    );
  }
}

export function requireFewEnough(actions: unknown[]): void {
  if (actions.length > MOST_ACTIONS) throw new BadLink("large");
}

function through(stream: GenericTransformStream, content: BlobPart): Response {
  return new Response(new Blob([content]).stream().pipeThrough(stream));
}

export async function pack(value: unknown, limits = USUAL_LIMITS): Promise<string> {
  const json = JSON.stringify(value);
  if (json.length > limits.unpacked) throw new BadLink("large", limits);
  const bytes = new Uint8Array(await through(new CompressionStream("gzip"), json).arrayBuffer());
  const base64 = btoa(String.fromCharCode(...bytes));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const packed = `${LINK_VERSION}.${data.length}.${data}`;
  if (packed.length > limits.packed) throw new BadLink("large", limits);
  return packed;
}

/** Passes over what mail and chat add to a link: spaces within it, and punctuation after it. */
export async function unpack(packed: string, limits = USUAL_LIMITS): Promise<unknown> {
  if (packed.length > limits.packed) throw new BadLink("large", limits);
  const text = packed.replace(/\s/g, "");
  const [, version, length, data = ""] = /^(\d+)\.(\d+)\.(.*)/.exec(text) ?? [];
  if (Number.parseInt(text, 10) > LINK_VERSION && /^\d+\./.test(text)) throw new BadLink("newer");
  if (/^[\d.]*$/.test(text) || data.length < Number(length)) throw new BadLink("cut");
  if (Number(version) !== LINK_VERSION) throw new BadLink("damaged");
  try {
    const base64 = data.slice(0, Number(length)).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
    const json = await through(new DecompressionStream("gzip"), bytes).text();
    if (json.length > limits.unpacked) throw new BadLink("large", limits);
    return JSON.parse(json);
  } catch (error) {
    throw error instanceof BadLink ? error : new BadLink("damaged");
  }
}
