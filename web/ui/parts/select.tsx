import "./select.css";

export interface SelectProps<T> {
  title: string;
  options: readonly T[];
  value: T;
  label?: ((option: T) => string) | undefined;
  onChange: (option: T) => void;
}

/** One of many. Several stand together in a `selects` box. */
export function Select<T extends string | number>(props: SelectProps<T>) {
  const { title, options, value, label = String, onChange } = props;
  return (
    <label class="select">
      <small>{title}</small>
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] as T)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {label(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
