import { STATISTICS, type Statistic, type Style } from "../../../workers/protocol";
import profiles from "./style-profiles.json";

/** A player's totals. The counts and chances are in the order of `STATISTICS`. */
export interface Observed {
  counts: number[];
  chances: number[];
  hands: number;
  meanPlayers: number;
}

export const LEAST_HANDS: number = 50;

/**
 * How far a person may stray from a style and still be of it, in points at a rate of 50%. It is
 * wider for the statistics that hang on who else is at the table.
 */
const SPREAD: Record<Statistic, number> = {
  vpip: 4,
  pfr: 4,
  three_bet: 5,
  fold_to_three_bet: 15,
  continuation_bet: 10,
  aggression: 7,
  went_to_showdown: 6,
  won_at_showdown: 10,
};
/** Standard errors by which the nearest style must lead. */
const CLEAR_LEAD = 1.5;
/** A person could be of both styles in such a pair, so neither has to lead the other. */
const ALIKE: Style[][] = [
  ["balanced", "tight-aggressive"],
  ["pot-controller", "trapper"],
];

const PERCENTAGES: Record<number, Record<Style, number[]>> = profiles;
const TABLE_SIZES = Object.keys(profiles).map(Number);
const STYLES = Object.keys(profiles[6]) as Style[];

/** One statistic of a player, with the variance that comes of sampling and the weight it earns. */
interface Reading {
  index: number;
  angle: number;
  variance: number;
  weight: number;
}

/** On this scale the binomial variance is 1 / chances at any rate, and a point is 0.02 at 50%. */
const angleOf = (rate: number) => 2 * Math.asin(Math.sqrt(rate));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function reading(name: Statistic, index: number, angle: number, variance: number): Reading {
  return { index, angle, variance, weight: 1 / (variance + (0.02 * SPREAD[name]) ** 2) };
}

function readingsOf({ counts, chances }: Observed): Reading[] {
  return STATISTICS.flatMap((name, index) => {
    const [done, outOf] = [counts[index] ?? 0, chances[index] ?? 0];
    // Anscombe's correction, without which one out of one would count as always.
    const angle = angleOf((done + 3 / 8) / (outOf + 3 / 4));
    return outOf > 0 ? [reading(name, index, angle, 1 / outOf)] : [];
  });
}

/** Between the measured tables, rates follow the share of hands played from a blind: 1 / players. */
function profileAngle(style: Style, index: number, players: number): number {
  const below = TABLE_SIZES.findLast((size) => size <= players) ?? Math.min(...TABLE_SIZES);
  const above = TABLE_SIZES.find((size) => size >= players) ?? below;
  const along = above === below ? 0 : (1 / below - 1 / players) / (1 / below - 1 / above);
  const rateAt = (size: number) => (PERCENTAGES[size]?.[style][index] ?? 0) / 100;
  return angleOf((1 - along) * rateAt(below) + along * rateAt(above));
}

function distance(readings: Reading[], style: Style, players: number): number {
  return sum(
    readings.map(
      ({ index, angle, weight }) => weight * (angle - profileAngle(style, index, players)) ** 2,
    ),
  );
}

function nearestFirst(readings: Reading[], players: number): Style[] {
  return STYLES.toSorted((a, b) => distance(readings, a, players) - distance(readings, b, players));
}

/** The lead is linear in the readings, so its standard error follows from theirs. */
function clearlyLeads(readings: Reading[], style: Style, rival: Style, players: number): boolean {
  const lead = distance(readings, rival, players) - distance(readings, style, players);
  const variances = readings.map(({ index, variance, weight }) => {
    const apart = profileAngle(style, index, players) - profileAngle(rival, index, players);
    return (2 * weight * apart) ** 2 * variance;
  });
  return lead > CLEAR_LEAD * Math.sqrt(sum(variances));
}

/** All eight styles, the nearest first. */
export function stylesByLikeness(observed: Observed): Style[] {
  return nearestFirst(readingsOf(observed), observed.meanPlayers);
}

/** The nearest style, once the sample sets it apart from those that play differently. */
export function suggestedStyle(observed: Observed): Style | null {
  const [nearest, ...rest] = stylesByLikeness(observed);
  if (!nearest || observed.hands < LEAST_HANDS) return null;
  const readings = readingsOf(observed);
  const alike = ALIKE.find((pair) => pair.includes(nearest)) ?? [];
  const isClear = rest.every(
    (rival) =>
      alike.includes(rival) || clearlyLeads(readings, nearest, rival, observed.meanPlayers),
  );
  return isClear ? nearest : null;
}

/** All eight styles by their distance from this one at six seats, itself first. */
export function stylesLike(style: Style): Style[] {
  const exact = STATISTICS.map((name, index) =>
    reading(name, index, profileAngle(style, index, 6), 0),
  );
  return nearestFirst(exact, 6);
}
