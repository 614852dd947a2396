const PATHS = {
  play: "M12 3c3 4 8 6.5 8 11a4 4 0 0 1-8 .8A4 4 0 0 1 4 14c0-4.5 5-7 8-11zM12 15v6M9 21h6",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  log: "M5 6h14M5 12h14M5 18h9",
  down: "M7 10l5 5 5-5",
  close: "M6 6l12 12M18 6L6 18",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
