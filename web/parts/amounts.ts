/** How chips are written: as themselves, or as multiples of the big blind. */
export interface Units {
  unit: "chips" | "big-blinds";
  bigBlind: number;
  /** For a hand from a file, whose chips may be cents. */
  money?: { chipsPerUnit: number; currency: string } | undefined;
}

const numerals = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });

function chipsPerUnit({ unit, bigBlind, money }: Units): number {
  return unit === "chips" ? (money?.chipsPerUnit ?? 1) : bigBlind;
}

export function formatNumber(chips: number, units: Units): string {
  return numerals.format(chips / chipsPerUnit(units));
}

export function formatAmount(chips: number, units: Units): string {
  if (units.unit === "chips" && units.money?.currency) {
    const { currency } = units.money;
    const options = { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" } as const;
    return (chips / chipsPerUnit(units)).toLocaleString("en-US", options);
  }
  return formatNumber(chips, units) + (units.unit === "chips" ? "" : "\u00a0bb");
}

/** For the felt, where room is short: big blinds are rounded to about three digits. */
export function formatBrief(chips: number, units: Units): string {
  if (units.unit === "chips") return formatAmount(chips, units);
  const blinds = chips / units.bigBlind;
  const rounded = blinds < 100 ? Number(blinds.toPrecision(3)) : Math.round(blinds);
  return formatAmount(rounded * units.bigBlind, units);
}

export type Typed = { chips: number } | { problem: string };

/** Separators count only between groups of three, so that "2,5" is never read as 25. */
const NUMBER = /^(\d+|\d{1,3}(?:[, '’]\d{3})+)(\.\d*)? ?(bb)?$/i;
const ROUNDING_SLACK = 1e-6;

export function parseAmount(text: string, [least, most]: [number, number], units: Units): Typed {
  const legal = `${formatNumber(least, units)} to ${formatAmount(most, units)}`;
  const [, whole, fraction = "", suffix] = NUMBER.exec(text.normalize("NFKC").trim()) ?? [];
  if (!whole) return { problem: `Type a number from ${legal}.` };
  const exact =
    Number(whole.replace(/\D/g, "") + fraction) * (suffix ? units.bigBlind : chipsPerUnit(units));
  const chips = Math.round(exact);
  if (chips < least) return { problem: `Too little: choose from ${legal}.` };
  if (chips > most) return { problem: `Too much: choose from ${legal}.` };
  if (Math.abs(exact - chips) > ROUNDING_SLACK)
    return { problem: `Whole chips only, from ${legal}.` };
  return { chips };
}
