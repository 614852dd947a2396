import "./equity-screen.css";
import type { TypingMistake } from "../../../workers/protocol";
import { engineStatus } from "../../app/engine-status";
import { SEAT_RANGE } from "../../data/table";
import type { Room } from "../../game/room";
import { Field } from "../../ui/lab/field";
import { BLANK_HAND, edit, inputs, type LabInputs } from "../../ui/lab/inputs";
import { CardFace } from "../../ui/parts/card";
import { DECK } from "../../ui/parts/deck";
import { capitalised, counted, sentences } from "../../ui/parts/wording";
import { StudyTabs } from "../../ui/shell/study-tabs";
import { TopBar } from "../../ui/shell/top-bar";
import { Glossary, Term } from "../../ui/terms/glossary";
import { CardsButton } from "./cards-button";
import { HandRow } from "./hand-row";
import { NextCard } from "./next-card";
import { type Findings, useLab } from "./use-lab";

const CARD_FIELDS = [
  { field: "board", title: "Board", example: "Qh 7h 2c", most: 5 },
  { field: "dead", title: "Dead cards", example: "9s 4d", most: DECK.length },
] as const;

function describeMethod({ inspection, overall, error }: Findings): string {
  if (error) return `${capitalised(error.message)}.`;
  if (inspection?.mistakes.length) return "Correct what is marked, and the count starts.";
  if (!overall) return "Counting…";
  const deals = counted(overall.trials, "deal");
  if (overall.method === "exact") return `Exact, over ${deals}.`;
  const python = engineStatus.value?.python;
  return sentences(
    overall.method === "sampling" ? `Sampling: ${deals} so far.` : `Sampled from ${deals}.`,
    "± is one standard error.",
    python === "unavailable" && "Exact counts need WebAssembly.",
    python === "loading" && "Exact counts start when Python has loaded.",
  );
}

function textOf(typed: LabInputs, field: TypingMistake["field"]): string | undefined {
  return typeof field === "number" ? typed.hands[field]?.text : typed[field];
}

export function EquityScreen({ room }: { room: Room }) {
  const typed = inputs.value;
  const latest = useLab(room.pool, typed);
  const findings: Findings =
    latest.inspection && latest.inspection.hands.length !== typed.hands.length ? {} : latest;
  const { inspection } = findings;
  const isSettled = inspection?.of === typed && Boolean(findings.isSettled);
  const mistakeIn = (field: TypingMistake["field"]) =>
    inspection && textOf(inspection.of, field) === textOf(typed, field)
      ? inspection.mistakes.find((mistake) => mistake.field === field)
      : undefined;
  return (
    <>
      <TopBar />
      <StudyTabs />
      <main class="lab">
        <section aria-label="Hands" data-settled={isSettled} data-stale={inspection?.of !== typed}>
          <h2>
            <Term of="equity">Equity</Term> lab
          </h2>
          <ol>
            {typed.hands.map((_, index) => (
              <HandRow
                key={index}
                room={room}
                index={index}
                findings={findings}
                mistake={mistakeIn(index)}
              />
            ))}
          </ol>
          <p class={findings.error ? "warning" : ""} role="status" aria-busy={!isSettled}>
            {describeMethod(findings)}
          </p>
          <div class="tool-row">
            <button
              type="button"
              class="quiet filled"
              disabled={typed.hands.length === SEAT_RANGE[1]}
              onClick={() => edit({ hands: [...typed.hands, BLANK_HAND] })}
            >
              Add a hand
            </button>
            <button
              type="button"
              class="quiet filled"
              onClick={() => edit({ hands: [BLANK_HAND, BLANK_HAND], board: "", dead: "" })}
            >
              Start afresh
            </button>
          </div>
          <small>
            Type two cards, such as AhKh, or a <Term of="range" />, such as QQ+, ATs+, 99-66,
            A5s:50%.
          </small>
        </section>
        <section aria-label="Cards">
          {CARD_FIELDS.map(({ field, title, example, most }) => (
            <div key={field} class="lab-cards">
              <div class="lab-line">
                <h3>{title}</h3>
                {inspection?.[field].map((card) => (
                  <CardFace key={card} card={card} />
                ))}
              </div>
              <Field
                label={title}
                placeholder={`Such as ${example}`}
                text={typed[field]}
                mistake={mistakeIn(field)}
                onInput={(text) => edit({ [field]: text })}
              >
                <CardsButton
                  title={title}
                  initial={inspection?.[field] ?? []}
                  taken={inspection?.known ?? []}
                  count={[0, most]}
                  onPick={(cards) => edit({ [field]: cards.join(" ") })}
                />
              </Field>
            </div>
          ))}
          <h3>Equity by next card, in percent</h3>
          <NextCard findings={findings} />
        </section>
        <Glossary />
      </main>
    </>
  );
}
