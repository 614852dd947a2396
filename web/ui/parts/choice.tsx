import "./choice.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  title: string;
  options: readonly T[];
  value: T;
  label: (option: T) => ComponentChildren;
  onChange: (option: T) => void;
}

/** One of a few, as a row of pills. */
export function Choice<T extends string | number>({
  title,
  options,
  value,
  label,
  onChange,
}: Props<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{title}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
