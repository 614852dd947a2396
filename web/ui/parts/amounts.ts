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

const thousands = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });

/** Such as "50/100" or "750/1.5K". */
export function formatBlinds(blinds: { smallBlind: number; bigBlind: number }): string {
  return `${thousands.format(blinds.smallBlind)}/${thousands.format(blinds.bigBlind)}`;
}

export type Typed = { chips: number } | { problem: string };

const AMOUNT = /^([\d.,'’ ]*?) ?(bb)?$/i;
const THOUSANDS = /^([1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;
const DECIMAL = /^(?=.*\d)(\d*)(?:[.,](\d*))?$/;
const ROUNDING_SLACK = 1e-6;

/**
 * A phone's decimal key is a comma in many countries. So either mark is a decimal point, as in "7,5",
 * unless it sets off groups of three, as in "1,500". Only big blinds can have three decimals: "2.125".
 */
function parseNumber(text: string, isInBlinds: boolean): number | null {
  const grouped = isInBlinds && /^\d+\.\d+$/.test(text) ? null : THOUSANDS.exec(text);
  if (grouped) return Number(`${grouped[1]?.replace(/\D/g, "")}.${grouped[3] ?? ""}`);
  const plain = DECIMAL.exec(text);
  return plain && Number(`${plain[1]}.${plain[2] ?? ""}`);
}

export function parseAmount(text: string, [least, most]: [number, number], units: Units): Typed {
  const legal = `${formatNumber(least, units)} to ${formatAmount(most, units)}`;
  const [, digits = "", suffix] = AMOUNT.exec(text.normalize("NFKC").trim()) ?? [];
  const typedIn: Units = suffix ? { ...units, unit: "big-blinds" } : units;
  const isInBlinds = typedIn.unit === "big-blinds";
  const number = parseNumber(digits, isInBlinds);
  if (number === null) return { problem: `Type a number from ${legal}.` };
  // Two decimals of a big blind such as 150 are not exact, so an end typed as shown means that end.
  const isTyped = (end: number) => parseNumber(formatNumber(end, typedIn), isInBlinds) === number;
  const exact = [most, least].find(isTyped) ?? number * chipsPerUnit(typedIn);
  const chips = Math.round(exact);
  if (chips < least) return { problem: `Too little: choose from ${legal}.` };
  if (chips > most) return { problem: `Too much: choose from ${legal}.` };
  if (Math.abs(exact - chips) > ROUNDING_SLACK)
    return { problem: `Whole chips only, from ${legal}.` };
  return { chips };
}
