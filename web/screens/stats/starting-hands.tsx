/** What you play and win with each starting hand, from each seat. */

import { useMemo, useState } from "preact/hooks";
import { POSITIONS, type Position, STATISTICS } from "../../../workers/protocol";
import { ABSENT, CARDS_IN_ROW, cardOf, type Row } from "../../data/ledger/blocks";
import { POSITION_NAMES, signedBlinds } from "../../ui/hands/wording";
import { Choice } from "../../ui/parts/choice";
import { frequency } from "../../ui/parts/figures";
import { HandGrid } from "../../ui/parts/hand-grid";
import { Select } from "../../ui/parts/select";
import { HANDS, squareOf } from "../../ui/parts/starting-hands";
import { counted } from "../../ui/parts/wording";
import { didCount, type playOf } from "./figures";

const VIEWS = ["Played", "Won"] as const;
const TONES = ["fold", "call", "bet-1"] as const;
/** In big blinds a hand: the result that gets the full colour. */
const LARGE_RESULT = 3;
const ALL_SEATS = -1;
const VPIP = STATISTICS.indexOf("vpip");
const brief = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 2 });

/** By square. A bomb pot is left out, since it offers no choice. */
function tallyOf(rows: Row[]) {
  const tally = HANDS.map(() => ({ dealt: 0, played: 0, raised: 0, won: 0 }));
  const squares = new Map<number, number>();
  for (const row of rows) {
    const { block, at } = row;
    const [one, other] = [
      block.cards[at * CARDS_IN_ROW] as number,
      block.cards[at * CARDS_IN_ROW + 1] as number,
    ];
    if (other === ABSENT || !block.chances[at * STATISTICS.length + VPIP]) continue;
    const pair = (one << 8) | other;
    if (!squares.has(pair)) squares.set(pair, squareOf([one, other].map(cardOf)));
    const sum = tally[squares.get(pair) as number] as (typeof tally)[number];
    sum.dealt += 1;
    sum.played += Number(didCount(row, "vpip"));
    sum.raised += Number(didCount(row, "pfr"));
    sum.won += block.net[at] as number;
  }
  return tally;
}

export function StartingHands({
  plays,
  scope,
}: {
  plays: ReturnType<typeof playOf>;
  scope: Record<string, string>;
}) {
  const [seat, setSeat] = useState(ALL_SEATS);
  const [view, setView] = useState<(typeof VIEWS)[number]>("Played");
  const [picked, setPicked] = useState(0);
  const { rows } = plays.byPosition[seat] ?? plays.overall;
  const tally = useMemo(() => tallyOf(rows), [rows]);
  const figures = tally.map(({ dealt, won }) =>
    dealt
      ? {
          text: brief.format(Math.round(won) || 0).replace("-", "−"),
          heat: Math.min(Math.max(0.5 + won / dealt / LARGE_RESULT / 2, 0), 1),
        }
      : undefined,
  );
  const mixes = tally.map(({ dealt, played, raised }) =>
    dealt ? [1 - played / dealt, (played - raised) / dealt, raised / dealt] : [],
  );
  const describe = (square: number) => {
    const { dealt = 0, played = 0, raised = 0, won = 0 } = tally[square] ?? {};
    if (dealt === 0) return "not dealt yet";
    return `${counted(dealt, "hand")}, played ${frequency(played / dealt)}, raised ${frequency(raised / dealt)}, won ${signedBlinds(won)} bb`;
  };
  const name = (square: number) =>
    [HANDS[square], view === "Won" && figures[square]?.text].filter(Boolean).join(" ");
  const position = POSITIONS[seat];
  const filters = { cards: HANDS[picked] as string, ...(position && { position }), ...scope };
  return (
    <section class="starting-hands">
      <h2>Starting hands</h2>
      <div class="choices">
        <Select
          title="Seat"
          options={[ALL_SEATS, ...POSITIONS.keys()]}
          value={seat}
          label={(code) =>
            code === ALL_SEATS ? "All" : POSITION_NAMES[POSITIONS[code] as Position]
          }
          onChange={setSeat}
        />
        <Choice title="Show" options={VIEWS} value={view} label={String} onChange={setView} />
      </div>
      <HandGrid
        label={view === "Won" ? "Big blinds won with each hand" : "How you play each hand"}
        weights={tally.map(({ dealt }) => Number(dealt > 0))}
        {...(view === "Won" ? { figures } : { mixes, tones: [...TONES] })}
        picking={{
          picked,
          onPick: setPicked,
          describe: (square) => `${name(square)}, ${describe(square)}`,
        }}
      />
      <p>
        <a href={`#/history?${new URLSearchParams(filters)}`}>{HANDS[picked]}</a>:{" "}
        {describe(picked)}.
      </p>
      <p class="small-print">
        {view === "Won"
          ? "In big blinds. One hand’s results are mostly luck until you have held it hundreds of times."
          : "From the left of each square: folded or checked, called, and raised before the flop."}
      </p>
    </section>
  );
}
