import type { FinishedHand } from "../finished-hand";

/** A table's id is any text, and is folded into a number below this. */
const TOURNAMENT_NUMBERS = 9_999_999_967;
const ID_RADIX = 131;
const ROMAN_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
const ROMAN_TENS = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX"];

/** Names a tournament as PokerStars does, which is how trackers tell its chips from cash. */
export function eventOf({ table }: FinishedHand): string | undefined {
  if (!table?.tournament) return undefined;
  const number = [...table.id].reduce(
    (sum, letter) => (sum * ID_RADIX + letter.charCodeAt(0)) % TOURNAMENT_NUMBERS,
    0,
  );
  const { level } = table.tournament;
  const numeral = `${ROMAN_TENS[Math.floor(level / 10)]}${ROMAN_UNITS[level % 10]}`;
  return `Tournament #${number}, Freeroll - Level ${numeral}`;
}
