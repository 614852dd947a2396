import type { Frame } from "../../../workers/protocol";
import { formatBrief, type Units } from "../parts/amounts";

/** A pile grows by a chip, and changes colour, at each of these many big blinds. */
const PILE_STEPS = [0, 2, 8, 30];
const MOST_POT_LABELS = 4;

export function Pile({ amount, units }: { amount: number; units: Units }) {
  const steps = PILE_STEPS.filter((blinds) => amount >= blinds * units.bigBlind);
  const bottom = 9.5 + steps.length;
  return (
    <svg class={`pile worth-${steps.length}`} viewBox="0 0 16 18" aria-hidden="true">
      {steps.map((step, level) => (
        <g key={step} transform={`translate(8 ${bottom - 1.6 - level * 2.2})`}>
          <ellipse class="edge" cy="1.6" rx="7.6" ry="4.8" />
          <ellipse rx="7.6" ry="4.8" />
          <ellipse class="spots" rx="6" ry="3.6" pathLength="12" />
        </g>
      ))}
    </svg>
  );
}

/** The total, and once there are side pots each of them. The last label sums any that do not fit. */
export function potLabels({ pots, total }: Pick<Frame, "pots" | "total">): [string, number][] {
  if (pots.length < 2) return [["Pot", total || (pots[0]?.amount ?? 0)]];
  const sumFrom = (first: number) => pots.slice(first).reduce((sum, pot) => sum + pot.amount, 0);
  const lead: [string, number][] = total > sumFrom(0) ? [["Total", total]] : [];
  const shown = pots.slice(0, MOST_POT_LABELS - lead.length);
  const labels = shown.map(({ amount }, pot): [string, number] => {
    if (pot === shown.length - 1 && pots.length > shown.length)
      return [`Side ${pot}–${pots.length - 1}`, sumFrom(pot)];
    return [pot === 0 ? "Main" : `Side ${pot}`, amount];
  });
  return [...lead, ...labels];
}

export function Pots({ frame, units }: { frame: Frame; units: Units }) {
  const labels = potLabels(frame);
  return (
    <div class={`pots ${labels.length > 1 ? "several" : ""}`}>
      {labels.map(([label, amount]) => (
        <p key={label} class="pot">
          {labels.length === 1 && <Pile amount={amount} units={units} />}
          <span>{label}</span> <b>{formatBrief(amount, units)}</b>
        </p>
      ))}
    </div>
  );
}
