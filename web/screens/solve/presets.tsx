import "./presets.css";
import { signal, useSignal } from "@preact/signals";
import type { Pool } from "../../../workers/pool";
import type { Card, PotKind, PotPreset, PresetsJob } from "../../../workers/protocol";
import { secureWords, shuffled } from "../../game/chance";
import { SolveProgress } from "../../ui/coach/method";
import { Miniature } from "../../ui/lab/miniature";
import { painted, rounded, writeRange } from "../../ui/lab/range-text";
import { type SolveSpot, USUAL_SIZES } from "../../ui/lab/solve-spot";
import { formatBrief } from "../../ui/parts/amounts";
import { Choice } from "../../ui/parts/choice";
import { DECK } from "../../ui/parts/deck";
import { Select } from "../../ui/parts/select";
import { RANKS } from "../../ui/parts/starting-hands";
import { useReply } from "../../ui/parts/use-reply";
import { POT_NAMES } from "../../ui/terms/situation-names";
import { describeError, describeWait } from "./status";

const SEATS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const DEPTHS = [15, 20, 25, 30, 40, 60, 100, 150, 200];
/** In a chart, rarer hands are what is left of the solve's first rounds. */
const LEAST_WEIGHT = 0.01;

const chosen = signal<Omit<PresetsJob, "kind">>({
  seats: 6,
  depth: 100,
  ante: false,
  pot: "raised",
});

/** The highest card first. */
export function randomFlop(): Card[] {
  const height = (card: Card) => RANKS.indexOf(card.charAt(0));
  return shuffled(DECK, secureWords)
    .slice(0, 3)
    .sort((one, other) => height(one) - height(other));
}

function spotOf({ positions, ranges, pot, stack, bigBlind }: PotPreset): SolveSpot {
  const text = (grid: number[]) =>
    writeRange(
      rounded(
        painted(
          {},
          grid.map((weight) => (weight < LEAST_WEIGHT ? 0 : weight)),
        ),
      ),
    );
  return {
    positions,
    table: { board: randomFlop(), pot, stack, bigBlind, structure: "no-limit", standings: null },
    ranges: [text(ranges[0]), text(ranges[1])],
    sizes: USUAL_SIZES,
    rake: { share: 0, cap: null },
    exact: [],
    given: 0,
    locks: [],
    path: [],
    depth: 0,
  };
}

function describePreset({ positions, aggressor }: PotPreset, kind: PotKind): string {
  return `${positions[aggressor]} ${kind === "raised" ? "opens" : "3-bets"}, ${positions[1 - aggressor]} calls`;
}

export function Presets({
  pool,
  onPick,
}: {
  pool: Pick<Pool, "ask" | "run">;
  onPick: (spot: SolveSpot) => void;
}) {
  const table = chosen.value;
  const choose = (part: Partial<typeof table>) => {
    chosen.value = { ...table, ...part };
  };
  const progress = useSignal(0);
  const onProgress = (share: number) => {
    progress.value = share;
  };
  const { value, error } = useReply(
    (signal) =>
      pool.run({ kind: "presets", ...table }, { priority: "verdict", signal, onProgress }),
    [table],
  );
  return (
    <main class="solve-presets">
      <h2>Solve</h2>
      <p class="aside">
        Choose how the pot began. The ranges are those of the charts, and you can then change
        anything.
      </p>
      <div class="selects">
        <Select
          title="Seats"
          options={SEATS}
          value={table.seats}
          onChange={(seats) => choose({ seats })}
        />
        <Select
          title="Stacks"
          options={DEPTHS}
          value={table.depth}
          label={(bb) => `${bb} bb`}
          onChange={(depth) => choose({ depth })}
        />
        <Select
          title="Ante"
          options={["None", "1 bb"]}
          value={table.ante ? "1 bb" : "None"}
          onChange={(ante) => choose({ ante: ante !== "None" })}
        />
      </div>
      <Choice
        title="Pot"
        options={["raised", "3-bet"] as const}
        value={table.pot}
        label={(pot) => POT_NAMES[pot]}
        onChange={(pot) => choose({ pot })}
      />
      <p class={error ? "warning" : "aside"} role="status">
        {error
          ? describeError(error)
          : !value
            ? describeWait()
            : value.presets.length === 0 &&
              "With these stacks, such a pot is all in before the flop. Choose deeper stacks."}
      </p>
      {!value && !error && <SolveProgress share={progress} />}
      <ul>
        {value?.presets.map((preset) => {
          const amount = (chips: number) =>
            formatBrief(chips, { unit: "big-blinds", bigBlind: preset.bigBlind });
          return (
            <li key={String(preset.positions)}>
              <button type="button" onClick={() => onPick(spotOf(preset))}>
                <Miniature grid={preset.ranges[preset.aggressor as 0 | 1]} />
                <Miniature grid={preset.ranges[preset.aggressor ? 0 : 1]} />
                <span>
                  <b>{describePreset(preset, table.pot)}</b>{" "}
                  <small>
                    Pot {amount(preset.pot)}, stack {amount(preset.stack)}
                  </small>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </main>
  );
}
