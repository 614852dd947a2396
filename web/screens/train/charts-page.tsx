import type { Chart, Facing } from "../../../workers/protocol";
import { percent } from "../../ui/parts/figures";
import { useSteadyReply } from "../../ui/parts/use-reply";
import { Term } from "../../ui/terms/glossary";
import { askedSpot, ChartGrid, describeLine, TableSettings } from "./chart";
import { addressOf, type TrainingContext } from "./exercises";
import { ExerciseLayout, Proceed, Waiting } from "./frame";
import { Setting, withSettings } from "./settings";

const FACINGS: Record<Facing, string> = {
  unopened: "No one in",
  limp: "A limp",
  raise: "A raise",
  "all-in": "An all-in",
  "raise-call": "Raise, call",
  "raise-reraise": "Raise, 3-bet",
  "3-bet": "A 3-bet",
  "4-bet": "A 4-bet",
};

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

export function ChartsPage({ pool }: TrainingContext) {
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
  const shown = <T extends string>(asked: string, options: T[], given: T) =>
    (isStale && options.find((option) => option === asked)) || given;
  const drill = () => {
    location.hash = addressOf("drill", withSettings({ position, facing, rival: rival ?? "" }));
  };
  return (
    <ExerciseLayout
      wordsFirst
      stage={<ChartGrid chart={chart} />}
      dock={
        <Proceed label="Drill this chart" onPress={chart.share && !isStale ? drill : undefined} />
      }
    >
      <div class="train-settings">
        <TableSettings {...spot} />
        <Setting
          title="Position"
          name="position"
          options={chart.positions}
          value={shown(spot.position, chart.positions, position)}
        />
        <Setting
          title="Facing"
          name="facing"
          options={chart.facings}
          value={shown(spot.facing, chart.facings, facing)}
          label={(each) => FACINGS[each]}
        />
        {rival && (
          <Setting
            title="From"
            name="rival"
            options={chart.rivals}
            value={shown(spot.rival, chart.rivals, rival)}
          />
        )}
      </div>
      <h2 aria-live="polite">{describeLine(chart)}</h2>
      <Remarks chart={chart} />
    </ExerciseLayout>
  );
}
