import type { PlaysReply } from "../../../../workers/protocol";
import { ColumnHeads } from "../../../ui/parts/column-heads";
import { frequency, moveName, percent, tenths } from "../../../ui/parts/figures";
import { HANDS } from "../../../ui/parts/starting-hands";
import { Term } from "../../../ui/terms/glossary";
import { inBigBlinds } from "../situation";
import { meanOf, type OwnChart } from "./own-chart";

const HANDS_SHOWN = 8;
/** In big blinds. A solve cannot tell a smaller loss from none. */
const LEAST_LOSS = 0.02;

/** What the range gives up against the solve of its spot. */
export function Cost({ own, solved }: { own: OwnChart; solved: PlaysReply }) {
  const { reach, losses, mixes, moves, overall, view } = own;
  const units = inBigBlinds(view);
  const shareOfCost = (square: number) =>
    meanOf(reach, (other) => (other === square ? (losses[square] as number) : 0));
  const costliest = [...HANDS.keys()]
    .filter((square) => reach[square] && (losses[square] as number) >= LEAST_LOSS * units.bigBlind)
    .map((square) => ({ square, cost: shareOfCost(square) }))
    .sort((one, other) => other.cost - one.cost);
  const usual = (mix: number[]) => {
    const chance = Math.max(...mix);
    const name = moves[mix.indexOf(chance)];
    return `${name?.allIn && name.kind === "raise" ? "all in" : name?.kind}${chance < 0.995 ? ` ${frequency(chance)}` : ""}`;
  };
  return (
    <section class="own-section" aria-label="Against the solve">
      <h2>
        Gives up{" "}
        {tenths((100 * meanOf(reach, (square) => losses[square] as number)) / units.bigBlind)} bb
        for each 100 times in this spot
      </h2>
      <table class="train-figures">
        <ColumnHeads titles={["All hands", "You", "Solve"]} />
        <tbody>
          {solved.plays.map(({ play, move, chances }, place) => (
            <tr key={play}>
              <th scope="row">{moveName(move, units)}</th>
              <td>{percent(overall[place] ?? 0)}</td>
              <td>{percent(meanOf(reach, (square) => chances[square] as number))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {costliest.length > 0 && (
        <table class="train-figures">
          <ColumnHeads titles={["Costliest", "You", "Solve", "bb each time"]} />
          <tbody>
            {costliest.slice(0, HANDS_SHOWN).map(({ square }) => (
              <tr key={square}>
                <th scope="row">{HANDS[square]}</th>
                <td>{usual(mixes[square] ?? [])}</td>
                <td>{usual(solved.plays.map(({ chances }) => chances[square] as number))}</td>
                <td>{((losses[square] as number) / units.bigBlind).toFixed(2)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="aside">
        That is against opponents who keep to the solve, with no rake. One who knew your range could
        win more. The solve is an estimate, not <Term of="GTO" />.
      </p>
    </section>
  );
}
