import "../../../ui/parts/tool-row.css";
import { useState } from "preact/hooks";
import type { Against, BoardKind, Style } from "../../../../workers/protocol";
import { STYLE_NAMES } from "../../../data/cast";
import { blocks, useArchive } from "../../../data/ledger/archive";
import type { AnswerTo } from "../../../data/storage/answer-format";
import { readAnswers } from "../../../data/storage/answers";
import { describeLeak } from "../../../ui/hands/leaks";
import { Choice } from "../../../ui/parts/choice";
import { ColumnHeads } from "../../../ui/parts/column-heads";
import { frequency } from "../../../ui/parts/figures";
import { Select } from "../../../ui/parts/select";
import { Sheet } from "../../../ui/parts/sheet";
import { useReply, useSteadyReply } from "../../../ui/parts/use-reply";
import { capitalised } from "../../../ui/parts/wording";
import { POT_NAMES } from "../../../ui/terms/situation-names";
import { addressOf, type TrainingContext } from "../exercises";
import { changeSettings, withSettings } from "../settings";
import {
  AGAINST,
  BOARDS,
  type Brief,
  DEPTHS,
  describeSeats,
  describeSituation,
  OPPONENTS,
  POTS,
  SEATS,
  STREETS,
} from "./brief";
import { worstLeak } from "./worst-leak";

/** How many of a situation's latest decisions make up your form in it. */
const FORM = 50;

type Decision = AnswerTo<"postflop">;

function bySituation(decisions: Decision[]): [string, Decision[]][] {
  const found = new Map<string, Decision[]>();
  for (const decision of decisions) {
    const name = `${describeSituation(decision)}, ${decision.street}`;
    found.set(name, found.get(name) ?? []);
    found.get(name)?.push(decision);
  }
  return [...found].sort(([, one], [, other]) => other.length - one.length);
}

function Form({ store, onGo }: Pick<TrainingContext, "store"> & { onGo: () => void }) {
  const { value } = useReply(() => readAnswers(store, "postflop", Number.POSITIVE_INFINITY), []);
  const situations = bySituation(value?.latest.filter((one) => one.exercise === "postflop") ?? []);
  if (situations.length === 0) return null;
  return (
    <table class="train-figures">
      <caption>Your form, over the last {FORM} decisions of each</caption>
      <ColumnHeads titles={["Situation", "Made", "Right", "Cost, bb"]} />
      <tbody>
        {situations.map(([name, decisions]) => {
          const latest = decisions.slice(-FORM);
          const mean = (figure: "score" | "loss") =>
            latest.reduce((sum, one) => sum + one[figure], 0) / latest.length;
          const { you, rival, pot, street } = latest[0] as Decision;
          return (
            <tr key={name}>
              <th scope="row">
                <a
                  href={addressOf(
                    "postflop",
                    withSettings({ seats: `${you}-${rival}`, pot, street }),
                  )}
                  onClick={onGo}
                >
                  {name}
                </a>
              </th>
              <td>{decisions.length}</td>
              <td>{frequency(mean("score"))}</td>
              <td>{mean("loss").toFixed(2)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function BriefSheet({
  brief: initial,
  onClose,
  ...context
}: TrainingContext & { brief: Brief; onClose: () => void }) {
  const [brief, setBrief] = useState(initial);
  const change = (part: Partial<Brief>) => setBrief({ ...brief, ...part });
  useArchive(context.store);
  const { value: leak } = useSteadyReply(
    async () => blocks.value && worstLeak(context, blocks.value),
    [blocks.value],
  );
  const deal = (settings: Record<string, string | number>) => {
    changeSettings(settings);
    onClose();
  };
  return (
    <Sheet title="What to practise" onClose={onClose}>
      <div class="sheet-body">
        {leak && (
          <button
            type="button"
            class="quiet filled train-leak"
            onClick={() => deal({ ...brief, ...leak.settings })}
          >
            <span>
              <small>Your worst leak</small> {describeLeak(leak.leak)}
            </span>
          </button>
        )}
        <Choice
          title="Pot"
          options={POTS}
          value={brief.pot}
          label={(pot) => POT_NAMES[pot]}
          onChange={(pot) => change({ pot })}
        />
        <Choice
          title="Start on the"
          options={STREETS}
          value={brief.street}
          label={capitalised}
          onChange={(street) => change({ street })}
        />
        <div class="selects in-pairs">
          <Select
            title="You, and your opponent"
            options={SEATS}
            value={brief.seats}
            label={describeSeats}
            onChange={(seats) => change({ seats })}
          />
          <Select
            title="Stacks"
            options={DEPTHS}
            value={brief.depth}
            label={(bb) => `${bb} bb`}
            onChange={(depth) => change({ depth })}
          />
          <Select
            title="Flop"
            options={Object.keys(BOARDS) as BoardKind[]}
            value={brief.board}
            label={(kind) => BOARDS[kind]}
            onChange={(board) => change({ board })}
          />
          <Select
            title="First facing"
            options={Object.keys(AGAINST) as Against[]}
            value={brief.against}
            label={(kind) => AGAINST[kind]}
            onChange={(against) => change({ against })}
          />
          <Select
            title="Opponent"
            options={OPPONENTS}
            value={brief.opponent}
            label={(style) => STYLE_NAMES[style as Style]?.full ?? "Sound"}
            onChange={(opponent) => change({ opponent })}
          />
        </div>
        <Form store={context.store} onGo={onClose} />
      </div>
      <footer class="tool-row">
        <button type="button" class="quiet filled leading" onClick={() => deal(brief)}>
          Deal
        </button>
      </footer>
    </Sheet>
  );
}
