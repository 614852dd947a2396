import type { Store } from "../../data/storage/store";
import { Icon } from "../parts/icon";
import { capitalised } from "../parts/wording";
import { CHOICES, type ChoiceName, chosen } from "./filters";
import { describeLeak, leakIn } from "./leaks";
import { MoreFilters } from "./more-filters";
import { setFilter } from "./set-filter";
import type { ParsedRange } from "./use-range";

export function FilterChoice({ name, query }: { name: ChoiceName; query: URLSearchParams }) {
  const value = chosen(query, name);
  return (
    <select
      class="filter"
      aria-label={capitalised(name)}
      data-set={Boolean(value)}
      value={value}
      onChange={({ currentTarget }) => setFilter(name, currentTarget.value)}
    >
      <option value="">Any {name}</option>
      {Object.entries(CHOICES[name]).map(([each, { label }]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function FilterBar({
  store,
  query,
  range,
}: {
  store: Store;
  query: URLSearchParams;
  range: ParsedRange;
}) {
  const [cards, leak] = [query.get("cards") ?? "", leakIn(query)];
  const isUnread = typeof range === "string";
  return (
    <search class="filters">
      {(Object.keys(CHOICES) as ChoiceName[]).map((name) => (
        <FilterChoice key={name} name={name} query={query} />
      ))}
      <input
        class="filter"
        aria-label="Your cards"
        aria-invalid={isUnread}
        placeholder="Cards"
        title="Your cards or a range, such as AKs, QQ+"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        data-set={Boolean(cards)}
        value={cards}
        onInput={({ currentTarget }) => setFilter("cards", currentTarget.value)}
      />
      <button
        type="button"
        class="filter"
        aria-label="Starred"
        aria-pressed={query.has("starred")}
        data-set={query.has("starred")}
        onClick={() => setFilter("starred", query.has("starred") ? "" : "yes")}
      >
        <Icon name="star" /> <span class="when-roomy">Starred</span>
      </button>
      <button
        type="button"
        class="filter"
        aria-label="With a note"
        title="With a note"
        aria-pressed={query.has("noted")}
        data-set={query.has("noted")}
        onClick={() => setFilter("noted", query.has("noted") ? "" : "yes")}
      >
        <Icon name="note" />
      </button>
      <MoreFilters store={store} query={query} />
      {leak && (
        <button type="button" class="filter leak" data-set onClick={() => setFilter("leak", "")}>
          <span class="unseen">Remove the filter: </span>
          {describeLeak(leak)} <Icon name="close" />
        </button>
      )}
      {isUnread && <p class="warning">Not filtered by cards. {range}</p>}
    </search>
  );
}
