import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "./choice";
import { frequency } from "./figures";
import type { Tone } from "./hand-grid";
import { BRUSHES } from "./range-painter";
import { HANDS } from "./starting-hands";
import { Strokes } from "./strokes";

/** The chance of each action. */
export type Chances = number[];

interface Props {
  label: string;
  /** The first is what is left to a square that is given less of its only action. */
  actions: { name: string; tone: Tone }[];
  /** By square. */
  weights: number[];
  mixes: Chances[];
  onChange: (mixes: Chances[]) => void;
  /** More tools, which are given the brush. */
  children?: (brush: (old: Chances) => Chances) => ComponentChildren;
}

/** The other actions share what is left, in their old proportions. */
export function repainted(old: Chances, action: number, share: number): Chances {
  const others = old.reduce((sum, chance, at) => (at === action ? sum : sum + chance), 0);
  const heir = action === 0 ? 1 : 0;
  return old.map((chance, at) => {
    if (at === action) return share;
    return (1 - share) * (others > 1e-6 ? chance / others : Number(at === heir));
  });
}

/** Paints what each hand does. A stroke that starts on its own paint gives the action up. */
export function MixPainter({ label, actions, weights, mixes, onChange, children }: Props) {
  const [wanted, setAction] = useState(() =>
    Math.max(
      actions.findIndex(({ tone }) => tone.startsWith("bet")),
      1,
    ),
  );
  const [share, setShare] = useState(1);
  const action = Math.min(wanted, actions.length - 1);
  const describe = (square: number) => {
    const taken = actions.flatMap(({ name }, at) => {
      const chance = mixes[square]?.[at];
      return chance ? `${name} ${frequency(chance)}` : [];
    });
    return [HANDS[square], ...taken].join(", ");
  };
  return (
    <div class="range-painter mix-painter">
      <Strokes
        grid={{ label, weights, mixes, tones: actions.map(({ tone }) => tone) }}
        paints={mixes}
        brushFrom={(square) => (old) =>
          repainted(old, action, action > 0 && mixes[square]?.[action] === share ? 0 : share)
        }
        describe={describe}
        onChange={onChange}
      />
      <Choice
        title="Paint"
        options={[...actions.keys()]}
        value={action}
        label={(at) => (
          <>
            <i data-tone={actions[at]?.tone} />
            {actions[at]?.name}
          </>
        )}
        onChange={setAction}
      />
      <Choice
        title="How often"
        options={BRUSHES}
        value={share}
        label={frequency}
        onChange={setShare}
      />
      {children?.((old) => repainted(old, action, share))}
    </div>
  );
}
