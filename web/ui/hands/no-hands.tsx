import type { ComponentChildren } from "preact";
import { route } from "../../app/route";
import { blocks } from "../../data/ledger/archive";
import { archiveProblem, unsummarised } from "../../data/ledger/progress";

/** In place of a page's hands. `children` tell what the page will show once there are some. */
export function NoHands(props: { isFiltered: boolean; children: ComponentChildren }) {
  if (props.isFiltered)
    return (
      <div class="no-hands">
        <h2>No hands match</h2>
        <a href={`#/${route.value}`}>Clear the filters</a>
      </div>
    );
  if (archiveProblem.value) return null;
  if (!blocks.value || unsummarised.value !== 0)
    return <p class="no-hands">Looking through your hands…</p>;
  return (
    <div class="no-hands">
      <h2>No hands of yours yet</h2>
      <p>{props.children}</p>
      <a href="#/play">Play a hand</a>
    </div>
  );
}
