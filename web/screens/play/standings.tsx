import "./setup.css";
import "./standings.css";
import type { Pool } from "../../../workers/pool";
import type { Schedule } from "../../../workers/protocol";
import { CAST, type CharacterId } from "../../data/cast";
import { YOUR_SEAT } from "../../data/table";
import { knockoutsShown, type Scene } from "../../game/dealer";
import { castByPlayer } from "../../game/state";
import { Avatar } from "../../ui/cast/avatar";
import { pressOnce } from "../../ui/dock/big-button";
import { HandOutcome } from "../../ui/dock/controls";
import { placeName } from "../../ui/dock/places";
import { formatAmount, formatBrief, type Units } from "../../ui/parts/amounts";
import { ColumnHeads } from "../../ui/parts/column-heads";
import { useKeys } from "../../ui/parts/keys";
import { useReply } from "../../ui/parts/use-reply";
import { capitalised, counted } from "../../ui/parts/wording";

interface Props {
  pool: Pick<Pool, "ask">;
  scene: Scene;
  schedule: Schedule;
  units: Units;
  /** Only once the tournament is over for you. */
  onPlayAgain: (() => void) | undefined;
}

interface Standing {
  seat: number;
  place: number | null;
  detail: string;
}

/** Those still in, by their chips when the last pot was paid, and then those who are out. */
function standingsOf(scene: Scene, units: Units): Standing[] {
  const { hand, frame } = scene;
  const stacks = (frame.cause === "award" && hand.result?.stacks) || hand.hand.setup.stacks;
  const playing = hand.seating.order
    .map((seat, player) => ({ seat, stack: stacks[player] ?? 0 }))
    .filter(({ stack }) => stack > 0)
    .sort((one, other) => other.stack - one.stack);
  const isWon = frame.cause === "award" && hand.finishes?.at(-1)?.place === 1;
  const chips = (stack: number) => formatAmount(stack, { ...units, unit: "chips" });
  const blinds = (stack: number) => formatBrief(stack, { ...units, unit: "big-blinds" });
  return [
    ...playing.map(({ seat, stack }) => ({
      seat,
      place: isWon ? 1 : null,
      detail:
        isWon && playing.length === 1
          ? `All ${chips(stack)} chips`
          : `${chips(stack)} · ${blinds(stack)}`,
    })),
    ...knockoutsShown(scene)
      .map(({ seat, place, hand }) => ({ seat, place, detail: `Out in hand ${hand}` }))
      .reverse(),
  ];
}

/** By seat: what each stack is worth in prizes, or what its player won. */
async function pointsOf(pool: Props["pool"], scene: Scene, signal: AbortSignal): Promise<number[]> {
  const { table, hand, frame } = scene;
  const prizes = table.rules.tournament?.prizes;
  if (!prizes) return [];
  const before = hand.hand.setup.stacks;
  const after = (frame.cause === "award" && hand.result?.stacks) || before;
  const { equities } = await pool.ask({ op: "finishes", before, after, prizes }, { signal });
  return table.cast.map((_, seat) => {
    const place = table.knockouts.find((out) => out.seat === seat)?.place ?? 0;
    const sharing = table.knockouts.filter((out) => out.place === place).length;
    const paid = prizes.slice(place - 1, place - 1 + sharing).reduce((a, b) => a + b, 0);
    return equities[hand.seating.order.indexOf(seat)] ?? paid / sharing;
  });
}

function Levels({ level, coming }: Schedule) {
  return (
    <table>
      <ColumnHeads titles={["Level", "Hands", "Blinds", "Ante"]} />
      <tbody>
        {[level, ...coming].map(({ number, firstHand, lastHand, stakes }) => {
          const ante = stakes.ante + stakes.bigBlindAnte;
          return (
            <tr key={number} aria-current={number === level.number}>
              <td>{number}</td>
              <td>
                {firstHand}–{lastHand}
              </td>
              <td>
                {stakes.smallBlind.toLocaleString("en")}/{stakes.bigBlind.toLocaleString("en")}
              </td>
              <td>{ante ? ante.toLocaleString("en") : "None"}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Standings({ pool, scene, schedule, units, onPlayAgain }: Props) {
  const { table, hand, frame } = scene;
  const prizes = table.rules.tournament?.prizes;
  const { value: points } = useReply(
    (signal) => pointsOf(pool, scene, signal),
    [table.handNumber, frame.cause === "award"],
  );
  useKeys({ p: onPlayAgain }, { inSheet: true });
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="standings" aria-label="Places" tabIndex={0}>
        {onPlayAgain && (
          <div class="note">
            After {counted(table.handNumber, "hand")}, at level {schedule.level.number}.
            <HandOutcome log={hand.log} cast={castByPlayer(table, hand)} units={units} />
          </div>
        )}
        <ol data-has-prizes={Boolean(prizes)}>
          {standingsOf(scene, units).map(({ seat, place, detail }) => {
            const id = table.cast[seat] as CharacterId;
            return (
              <li key={seat} aria-current={seat === YOUR_SEAT}>
                {place ? <b>{capitalised(placeName(place, table.knockouts))}</b> : <span>In</span>}{" "}
                <Avatar id={id} />
                <b>{CAST[id].name}</b> <span>{detail}</span>{" "}
                {prizes && (
                  <b class="points">
                    {points?.[seat]?.toFixed(0)} <small>points</small>
                  </b>
                )}
              </li>
            );
          })}
        </ol>
        {prizes && (
          <p class="note">
            Prizes: {prizes.join(", ")} points. A stack’s points are its average prize by the{" "}
            <a href="#/learn/prizes">independent chip model</a>.
          </p>
        )}
        {!onPlayAgain && <Levels {...schedule} />}
      </section>
      {onPlayAgain && (
        <footer class="sit">
          <button
            type="button"
            class="big call"
            aria-keyshortcuts="p"
            onClick={(event) => pressOnce(event, onPlayAgain)}
          >
            <b>Play again</b> <small>with the same set-up</small>
          </button>
        </footer>
      )}
    </>
  );
}
