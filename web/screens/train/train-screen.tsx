import "../../ui/coach/report.css";
import "../../ui/coach/charts.css";
import "./train.css";
import type { ComponentType } from "preact";
import type { Pool } from "../../../workers/pool";
import { routeId } from "../../app/route";
import type { Room } from "../../game/room";
import { BubblePage } from "./bubble-page";
import { ChartsPage } from "./charts-page";
import { OutsQuiz, PriceQuiz } from "./draw-quizzes";
import { DrillPage } from "./drill-page";
import type { Page, TrainingContext } from "./exercises";
import { Frame } from "./frame";
import { Home } from "./home";
import { MyRangesPage } from "./my-ranges/my-ranges-page";
import { PostflopPage } from "./postflop/postflop-page";
import { PuzzlesPage } from "./puzzles-page";
import { RangesPage } from "./ranges-page";
import { ShowdownQuiz } from "./showdown-quiz";

const CONTENTS: Record<Page, ComponentType<TrainingContext>> = {
  charts: ChartsPage,
  drill: DrillPage,
  puzzles: PuzzlesPage,
  postflop: PostflopPage,
  "my-ranges": MyRangesPage,
  bubble: BubblePage,
  ranges: RangesPage,
  showdown: ShowdownQuiz,
  outs: OutsQuiz,
  price: PriceQuiz,
};

export function TrainScreen({ room: { store }, pool }: { room: Room; pool: Pool }) {
  const page = (Object.keys(CONTENTS) as Page[]).find((name) => name === routeId.value);
  if (!page) return <Home store={store} />;
  const Content = CONTENTS[page];
  return (
    <Frame key={page} page={page} store={store}>
      <Content pool={pool} store={store} />
    </Frame>
  );
}
