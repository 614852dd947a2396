import { useMemo, useState } from "preact/hooks";
import { STATISTICS, type Style } from "../../../workers/protocol";
import { reviewAddress } from "../../app/route";
import { STYLE_NAMES } from "../../data/cast";
import { ABSENT, CARDS_IN_ROW, cardOf, isYours } from "../../data/ledger/blocks";
import { countsOf, type Seat } from "../../data/ledger/seats";
import { namedBy } from "../../data/player-keys";
import { likelyRange, TERMS } from "../../ui/hands/statistics";
import { signedBlinds } from "../../ui/hands/wording";
import { CardFace } from "../../ui/parts/card";
import { Choice } from "../../ui/parts/choice";
import { ColumnHeads } from "../../ui/parts/column-heads";
import { Select } from "../../ui/parts/select";
import { counted } from "../../ui/parts/wording";
import { LEAST_HANDS, type Observed, suggestedStyle } from "./likeness";
import { isTournament, observedIn, usualGame } from "./profile";
import type { Known } from "./roster";

const SHOWDOWNS_AT_ONCE = 10;
const STYLES = Object.keys(STYLE_NAMES) as Style[];
const GAMES = ["Cash game", "Tournament"] as const;

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

interface Props extends Known {
  id: string;
  /** With the ids of the hands that it changes. */
  onStyle: (style: Style | null, ids: string[]) => void;
  onClaim: (ids: string[]) => void;
}

const idOf = ({ row: { block, at } }: Seat) => block.ids[at] as string;
const cardsOf = ({ seats, place }: Seat) => seats.cards.slice(2 * place, 2 * place + 2);

function Cards({ codes }: { codes: Uint8Array }) {
  return (
    <span class="cards">
      {[...codes]
        .filter((code) => code !== ABSENT)
        .map((code) => (
          <CardFace key={code} card={cardOf(code)} />
        ))}
    </span>
  );
}

function Figures({ counts, chances }: Observed) {
  return (
    <table>
      <ColumnHeads titles={["Figure", "Share", "95% interval", "Sample"]} />
      <tbody>
        {STATISTICS.map((name, at) => {
          const [count, of] = [counts[at] as number, chances[at] as number];
          return (
            <tr key={name}>
              <th scope="row" title={TERMS[name][1]}>
                {TERMS[name][0]}
              </th>
              <td>
                <b>{of ? `${Math.round((100 * count) / of)}%` : "–"}</b>
              </td>
              <td>{of ? likelyRange(count, of).map(Math.round).join("–") : "–"}</td>
              <td>
                {count.toLocaleString("en")} of {of.toLocaleString("en")}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Showdowns({ sat }: { sat: Seat[] }) {
  const [shown, setShown] = useState(SHOWDOWNS_AT_ONCE);
  const seen = useMemo(
    () =>
      sat
        .filter(
          (seat) =>
            !cardsOf(seat).includes(ABSENT) &&
            countsOf([seat]).counts[STATISTICS.indexOf("went_to_showdown")],
        )
        .reverse(),
    [sat],
  );
  return (
    <section>
      <h3>{counted(seen.length, "showdown")} with their cards known</h3>
      <ul class="showdowns">
        {seen.slice(0, shown).map((seat) => {
          const { block, at, time } = seat.row;
          return (
            <li key={idOf(seat)}>
              <a href={reviewAddress(idOf(seat))}>
                <Cards codes={cardsOf(seat).sort().reverse()} />
                <Cards
                  codes={block.cards.subarray(at * CARDS_IN_ROW + 2, (at + 1) * CARDS_IN_ROW)}
                />
                <span>
                  <b>{signedBlinds(seat.seats.net[seat.place] as number)} bb</b>{" "}
                  <small>{day.format(time)}</small>
                </span>
              </a>
            </li>
          );
        })}
      </ul>
      {seen.length > shown && (
        <button type="button" class="quiet filled" onClick={() => setShown(3 * shown)}>
          Show more
        </button>
      )}
    </section>
  );
}

export function PlayerPage({ id, seats, players, onStyle, onClaim }: Props) {
  const [{ name, room }, all] = [namedBy(id), seats.get(id) ?? []];
  const [game, setGame] = useState<(typeof GAMES)[number] | null>(null);
  const sat = useMemo(
    () =>
      game ? all.filter((seat) => isTournament(seat) === (game === "Tournament")) : usualGame(all),
    [all, game],
  );
  const observed = useMemo(() => observedIn(sat), [sat]);
  const latest = sat.at(-1);
  if (!latest || room === null) return <h2>No hand here has this player.</h2>;
  const [set, suggested] = [players.get(id)?.style ?? null, suggestedStyle(observed)];
  const idsWhere = (wereYouIn: boolean) =>
    all.filter(({ row }) => isYours(row) === wereYouIn).map(idOf);
  const against = idsWhere(true);
  const won = sat.reduce((sum, seat) => sum + (seat.seats.net[seat.place] as number), 0);
  return (
    <>
      <h2>{name}</h2>
      <p class="aside">
        {room && `${room} · `}
        {counted(sat.length, "hand")} · {signedBlinds(won)} bb ·{" "}
        <a href="#/opponents">All opponents</a>
      </p>
      {sat.length < all.length && (
        <Choice
          title="Game"
          options={GAMES}
          value={GAMES[Number(isTournament(latest))] ?? GAMES[0]}
          label={String}
          onChange={setGame}
        />
      )}
      <section>
        <Select
          title="Style, for the coach"
          options={["", ...STYLES]}
          value={set ?? ""}
          label={(style) => STYLE_NAMES[style as Style]?.full ?? "None: a sound player"}
          onChange={(style) => onStyle((style as Style) || null, against)}
        />
        <p class="aside">
          {suggested
            ? `The nearest style is ${STYLE_NAMES[suggested].full.toLowerCase()}.`
            : sat.length < LEAST_HANDS
              ? `A suggestion needs ${LEAST_HANDS} hands.`
              : "No style stands out yet."}{" "}
          With a style set, the coach shows adjustments against this player, and grades your hands
          with them again.
        </p>
        {suggested && suggested !== set && (
          <button type="button" class="quiet filled" onClick={() => onStyle(suggested, against)}>
            Set {STYLE_NAMES[suggested].full.toLowerCase()}
          </button>
        )}
      </section>
      <section>
        <Figures {...observed} />
      </section>
      <div class="tool-row">
        <a class="quiet filled" href={`#/history?${new URLSearchParams({ opponent: id })}`}>
          Their hands
        </a>
        <a class="quiet filled" href={`#/opponents?${new URLSearchParams({ hand: idOf(latest) })}`}>
          Their last table
        </a>
        {against.length === 0 && (
          <button type="button" class="quiet filled" onClick={() => onClaim(idsWhere(false))}>
            This is me
          </button>
        )}
      </div>
      <Showdowns sat={sat} />
    </>
  );
}
