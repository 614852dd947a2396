import "./setup.css";
import "./standings.css";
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
import { useKeys } from "../../ui/parts/keys";
import { capitalised, counted } from "../../ui/parts/wording";

interface Props {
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
      detail: isWon ? `All ${chips(stack)} chips` : `${chips(stack)} · ${blinds(stack)}`,
    })),
    ...knockoutsShown(scene)
      .map(({ seat, place, hand }) => ({ seat, place, detail: `Out in hand ${hand}` }))
      .reverse(),
  ];
}

function Levels({ level, coming }: Schedule) {
  return (
    <table>
      <thead>
        <tr>
          {["Level", "Hands", "Blinds", "Ante"].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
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

export function Standings({ scene, schedule, units, onPlayAgain }: Props) {
  const { table, hand } = scene;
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
        <ol>
          {standingsOf(scene, units).map(({ seat, place, detail }) => {
            const id = table.cast[seat] as CharacterId;
            return (
              <li key={seat} aria-current={seat === YOUR_SEAT}>
                {place ? <b>{capitalised(placeName(place, table.knockouts))}</b> : <span>In</span>}{" "}
                <Avatar id={id} />
                <b>{CAST[id].name}</b> <span>{detail}</span>
              </li>
            );
          })}
        </ol>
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
