import { useMemo, useState } from "preact/hooks";
import { STATISTICS, type Statistic } from "../../../workers/protocol";
import { STYLE_NAMES } from "../../data/cast";
import type { Seat } from "../../data/ledger/seats";
import { namedBy } from "../../data/player-keys";
import type { Players } from "../../data/storage/players";
import { counted } from "../../ui/parts/wording";
import { suggestedStyle } from "./likeness";
import { addressOf, observedIn, usualGame } from "./profile";

const SHOWN_AT_ONCE = 50;

export interface Known {
  seats: Map<string, Seat[]>;
  players: Players;
}

export function Entry({ id, seats, players }: Known & { id: string }) {
  const [{ name, room }, sat] = [namedBy(id), seats.get(id) ?? []];
  const observed = useMemo(() => observedIn(usualGame(sat)), [sat]);
  const [set, suggested] = [players.get(id)?.style, suggestedStyle(observed)];
  const share = (statistic: Statistic) => {
    const at = STATISTICS.indexOf(statistic);
    return Math.round((100 * (observed.counts[at] as number)) / (observed.chances[at] || 1));
  };
  return (
    <li>
      <a href={addressOf(id)}>
        <b>{name}</b>
        <b>{set ? STYLE_NAMES[set].full : suggested && `${STYLE_NAMES[suggested].full}?`}</b>
        <small>{[room, counted(sat.length, "hand")].filter(Boolean).join(" · ")}</small>
        <small>
          VPIP {share("vpip")} · PFR {share("pfr")}
        </small>
      </a>
    </li>
  );
}

/** The real players, those met most often first. */
export function Roster({ onForget, ...known }: Known & { onForget: (key: string) => void }) {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const real = useMemo(
    () =>
      [...known.seats]
        .map(([key, { length }]) => ({ key, length, ...namedBy(key) }))
        .filter(({ room }) => room !== null)
        .sort((one, other) => other.length - one.length),
    [known.seats],
  );
  const found = real.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <>
      <h2>{counted(real.length, "opponent")}</h2>
      {real.length === 0 ? (
        <p class="aside">
          The players in hands that you import under <a href="#/history">History</a> show here, with
          their figures and showdowns. Anonymous seats do not.
        </p>
      ) : (
        <input
          class="entry"
          type="search"
          aria-label="Find a name"
          placeholder="Find a name"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      <ul class="roster">
        {found.slice(0, shown).map(({ key }) => (
          <Entry key={key} id={key} {...known} />
        ))}
      </ul>
      {found.length > shown && (
        <button type="button" class="quiet filled" onClick={() => setShown(2 * shown)}>
          Show more
        </button>
      )}
      {[...known.players.values()]
        .filter(({ isYou }) => isYou)
        .map(({ id }) => (
          <p key={id} class="backlog">
            Imports take {namedBy(id).name} for you.
            <button type="button" class="quiet" onClick={() => onForget(id)}>
              Forget that
            </button>
          </p>
        ))}
    </>
  );
}
