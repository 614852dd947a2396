import { useRef } from "preact/hooks";
import type { Preset, Turn } from "../../../workers/protocol";
import { AmountField } from "../parts/amount-field";
import { formatAmount, type Units } from "../parts/amounts";
import { Icon } from "../parts/icon";
import { useKeys } from "../parts/keys";
import { amountAt, SLIDER_STOPS, stepped, stopOf } from "./slider-scale";

const POT_SHARES: Record<number, string> = { 0.5: "½", 0.75: "¾", 1: "Pot" };

function labelOf({ times, of }: Preset): string {
  if (of === "stack") return "All in";
  return of === "bet" ? `${times}×` : (POT_SHARES[times] ?? `${100 * times}%`);
}

interface Props {
  turn: Turn;
  range: [number, number];
  units: Units;
  text: string;
  /** What `text` comes to, or null if it is not a legal amount. */
  chips: number | null;
  /** Chips that were chosen, or text that was typed. */
  onSize: (size: number | string) => void;
  onSubmit: () => void;
}

/** Chooses the size of a bet or raise. Everything in it writes to the one text field. */
export function Sizer({ turn, range, units, text, chips, onSize: choose, onSubmit }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const amount = chips ?? range[0];
  const step = (direction: 1 | -1) => () =>
    choose(stepped(amount, direction, units.bigBlind, range));
  const stop = stopOf(amount, range);
  useKeys({
    ...Object.fromEntries(turn.presets.map(({ to }, index) => [index + 1, () => choose(to)])),
    a: () => choose(range[1]),
    t: () => field.current?.focus(),
    arrowup: step(1),
    arrowdown: step(-1),
  });

  return (
    <div class="sizer">
      <div class="presets">
        {turn.presets.map((preset, index) => (
          <button
            key={labelOf(preset)}
            type="button"
            aria-label={`Size: ${labelOf(preset)}`}
            aria-pressed={preset.to === chips}
            title={`${formatAmount(preset.to, units)} (key ${index + 1})`}
            onClick={() => choose(preset.to)}
          >
            {labelOf(preset)}
          </button>
        ))}
      </div>
      <div class="fine">
        <button type="button" class="stepper" aria-label="Less" onClick={step(-1)}>
          <Icon name="minus" />
        </button>
        <input
          type="range"
          aria-label="Size"
          aria-valuetext={formatAmount(amount, units)}
          max={SLIDER_STOPS}
          value={stop}
          style={{ "--filled": `${(100 * stop) / SLIDER_STOPS}%` }}
          onInput={(event) => choose(amountAt(event.currentTarget.valueAsNumber, range))}
          onKeyDown={(event) => {
            // One stop can be less than a chip, which would leave these keys stuck.
            if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
            event.preventDefault();
            choose(stepped(amount, event.key === "ArrowRight" ? 1 : -1, 1, range));
          }}
        />
        <button type="button" class="stepper" aria-label="More" onClick={step(1)}>
          <Icon name="plus" />
        </button>
        <AmountField
          fieldRef={field}
          enterKeyHint="go"
          aria-label={units.unit === "chips" ? "Amount" : "Amount in big blinds"}
          aria-describedby="dock-note"
          text={text}
          isInvalid={chips === null}
          onType={choose}
          onEnter={onSubmit}
        />
      </div>
    </div>
  );
}
