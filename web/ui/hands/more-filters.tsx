import "../parts/tool-row.css";
import { useMemo, useState } from "preact/hooks";
import { rows } from "../../data/ledger/archive";
import { displayName, namedBy, playerKey } from "../../data/player-keys";
import type { Store } from "../../data/storage/store";
import { Icon } from "../parts/icon";
import { Select } from "../parts/select";
import { Sheet } from "../parts/sheet";
import { counted } from "../parts/wording";
import { describeChoice, SCOPE_NAMES, SCOPES, type ScopeName, SHARED_FILTERS } from "./scopes";
import { setFilter } from "./set-filter";
import { useSeats } from "./use-seats";

const MOST_OPPONENTS = 200;
const DAYS = { from: "From", to: "To" };
const YOU = playerKey({ room: null, name: "you" });

interface Props {
  store: Store;
  query: URLSearchParams;
}

function describeFilter(name: string, value: string): string {
  if (name === "opponent") return `With ${displayName(namedBy(value))}`;
  return name === "from" || name === "to"
    ? `${DAYS[name]} ${value}`
    : SCOPES[name as ScopeName].describe(value);
}

function Choices({
  title,
  name,
  query,
  labels,
}: {
  title: string;
  name: string;
  query: URLSearchParams;
  labels: [string, string][];
}) {
  const value = query.get(name) ?? "";
  const all = new Map([["", "Any"], ...labels]);
  if (!all.has(value)) all.set(value, describeFilter(name, value));
  return (
    <Select
      title={title}
      options={[...all.keys()]}
      value={value}
      label={(one) => all.get(one) ?? ""}
      onChange={(one) => setFilter(name, one)}
    />
  );
}

function FilterSheet({ store, query, onClose }: Props & { onClose: () => void }) {
  const seats = useSeats(store);
  const scopes = useMemo(
    () =>
      SCOPE_NAMES.map((name) => ({
        name,
        labels: SCOPES[name]
          .choices(rows.value)
          .map((one): [string, string] => [one[0], describeChoice(name, one)]),
      })),
    [rows.value.length],
  );
  const opponents = useMemo(
    () =>
      [...(seats ?? [])]
        .filter(([key]) => key !== YOU)
        .sort(([, one], [, other]) => other.length - one.length)
        .slice(0, MOST_OPPONENTS)
        .map(([key, sat]): [string, string] => [
          key,
          `${displayName(namedBy(key))} · ${counted(sat.length, "hand")}`,
        ]),
    [seats],
  );
  return (
    <Sheet title="More filters" onClose={onClose}>
      <div class="sheet-body more-filters">
        {Object.entries(DAYS).map(([name, title]) => (
          <label key={name}>
            <small>{title}</small>
            <input
              class="entry"
              type="date"
              value={query.get(name) ?? ""}
              onChange={({ currentTarget }) => setFilter(name, currentTarget.value)}
            />
          </label>
        ))}
        {scopes.map((scope) => (
          <Choices key={scope.name} title={SCOPES[scope.name].title} query={query} {...scope} />
        ))}
        <Choices title="Opponent" name="opponent" query={query} labels={opponents} />
      </div>
      <footer class="tool-row">
        <a class="quiet filled" href="#/opponents">
          All opponents
        </a>
        <button type="button" class="quiet filled leading" onClick={onClose}>
          Done
        </button>
      </footer>
    </Sheet>
  );
}

/** A button for the sheet, and one to remove each filter that was set in it. */
export function MoreFilters(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="filter"
        aria-haspopup="dialog"
        aria-label="More filters"
        onClick={() => setOpen(true)}
      >
        <Icon name="plus" /> More
      </button>
      {SHARED_FILTERS.filter((name) => props.query.get(name)).map((name) => (
        <button
          key={name}
          type="button"
          class="filter set"
          data-set
          onClick={() => setFilter(name, "")}
        >
          <span class="unseen">Remove the filter: </span>
          <span>{describeFilter(name, props.query.get(name) as string)}</span> <Icon name="close" />
        </button>
      ))}
      {isOpen && <FilterSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
