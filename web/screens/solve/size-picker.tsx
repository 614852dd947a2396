import { ALL_IN, MOST_SIZES } from "../../ui/lab/solve-spot";
import { Icon } from "../../ui/parts/icon";

const OFFERED = [10, 20, 25, 33, 40, 50, 60, 67, 75, 80, 100, 125, 150, 200, 300, ALL_IN];

function nameOf(size: number): string {
  return size === ALL_IN ? "All in" : `${size}%`;
}

interface Props {
  /** Such as "Flop bets". */
  title: string;
  sizes: number[];
  onChange: (sizes: number[]) => void;
}

/** Percentages of the pot. A tap takes one away. */
export function SizePicker({ title, sizes, onChange }: Props) {
  return (
    <fieldset class="solve-pills">
      <legend>{title}</legend>
      {sizes.map((size) => (
        <button
          key={size}
          type="button"
          class="quiet filled"
          aria-label={`Remove ${nameOf(size)}`}
          onClick={() => onChange(sizes.filter((other) => other !== size))}
        >
          {nameOf(size)} <Icon name="close" />
        </button>
      ))}
      {sizes.length < MOST_SIZES && (
        <select
          key={String(sizes)}
          aria-label={`Add to ${title.toLowerCase()}`}
          onChange={({ currentTarget }) =>
            onChange([...sizes, Number(currentTarget.value)].sort((a, b) => a - b))
          }
        >
          <option hidden>Add</option>
          {OFFERED.filter((size) => !sizes.includes(size)).map((size) => (
            <option key={size} value={size}>
              {nameOf(size)}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  );
}
