import type { Chart } from "../../../workers/protocol";
import { percent } from "../../ui/parts/figures";
import { useSteadyReply } from "../../ui/parts/use-reply";
import { Term } from "../../ui/terms/glossary";
import { askedSpot, ChartGrid, changeSpot, describeLine, SpotSelects } from "./chart";
import { addressOf, type TrainingContext } from "./exercises";
import { ExerciseLayout, Proceed, Waiting } from "./frame";
import { createRange } from "./my-ranges/create";
import { withSettings } from "./settings";

function Remarks({ chart: { share, isRare } }: { chart: Chart }) {
  return (
    <p class="aside">
      {share === 0 && "Solved play never gets here. "}
      {share > 0 && share < 1 && `You get here with ${percent(share)} of hands. `}
      {isRare && "Solved play seldom takes this line, so trust this chart less. "}
      Solved with no rake. It is an estimate, not <Term of="GTO" />.
    </p>
  );
}

export function ChartsPage({ pool, store }: TrainingContext) {
  const spot = askedSpot();
  const {
    value: chart,
    error,
    isStale,
  } = useSteadyReply(
    (signal) => pool.ask({ op: "chart", spot }, { signal }),
    [JSON.stringify(spot)],
  );
  if (!chart) return <Waiting error={error} />;
  const { position, facing, rival } = chart;
  const settings = withSettings({ position, facing, rival: rival ?? "" });
  const drill = () => {
    location.hash = addressOf("drill", settings);
  };
  const copy = async () => {
    location.hash = await createRange(pool, store, spot, "chart");
  };
  return (
    <ExerciseLayout
      wordsFirst
      stage={<ChartGrid chart={chart} />}
      dock={
        <Proceed label="Drill this chart" onPress={chart.share && !isStale ? drill : undefined} />
      }
    >
      <SpotSelects spot={spot} chart={chart} isStale={isStale} onChange={changeSpot} />
      <h2 aria-live="polite">{describeLine(chart)}</h2>
      <Remarks chart={chart} />
      <button type="button" class="quiet filled" disabled={isStale} onClick={copy}>
        Copy to My ranges
      </button>
    </ExerciseLayout>
  );
}
