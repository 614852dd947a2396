/** How near a painted range is to the true one. Lists are by square. */

/** Each square's share of the range. A square counts once for each holding in it. */
function sharesOf(weights: number[], holdings: number[]): number[] {
  const amounts = weights.map((weight, square) => weight * (holdings[square] ?? 0));
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return amounts.map((amount) => (total ? amount / total : 0));
}

export interface Comparison {
  /** The share that the two ranges have in common, from 0 to 1. */
  overlap: number;
  /** The share of the true range that lies in painted squares. */
  covered: number;
  /** The painted share less the true one. */
  excess: number[];
}

export function compare(painted: number[], truth: number[], holdings: number[]): Comparison {
  const [yours, theirs] = [sharesOf(painted, holdings), sharesOf(truth, holdings)];
  const sum = (part: (share: number, painted: number) => number) =>
    Math.min(
      theirs.reduce((total, share, square) => total + part(share, yours[square] ?? 0), 0),
      1,
    );
  return {
    overlap: sum(Math.min),
    covered: sum((share, own) => (own ? share : 0)),
    excess: yours.map((share, square) => share - (theirs[square] ?? 0)),
  };
}
