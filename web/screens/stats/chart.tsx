import "uplot/dist/uPlot.min.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import Plot from "uplot";
import { blinds } from "../../ui/hands/wording";

const HEIGHT = 220;
const WHOLE_STEPS = [0, 1, 2, 3, 4, 5, 6].flatMap((power) => [1, 2, 5].map((n) => n * 10 ** power));
const brief = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

export interface ChartLine {
  label: string;
  /** The name of a design token. */
  colour: string;
  dash?: number[];
}

interface Props {
  /** Said in place of the picture. */
  description: string;
  /** What the horizontal axis counts. */
  across: string;
  /** The same array for as long as the chart is shown. */
  lines: ChartLine[];
  data: Plot.AlignedData;
}

function optionsFor(holder: HTMLElement, { across, lines }: Props): Plot.Options {
  const token = (name: string) => () => getComputedStyle(holder).getPropertyValue(name);
  const axis: Plot.Axis = {
    stroke: token("--ink-soft"),
    font: `11px ${token("--font")()}`,
    grid: { stroke: token("--line"), width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map((tick) => brief.format(tick).replace("-", "−")),
  };
  // With no pointer on the chart, the legend gives the last point.
  const value = (plot: Plot, amount: number | null, series: number) =>
    blinds(amount ?? plot.data[series]?.at(-1) ?? 0).replace("-", "−");
  return {
    width: holder.clientWidth,
    height: HEIGHT,
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false },
      y: { range: (_, low, high) => Plot.rangeNum(Math.min(low, 0), Math.max(high, 1), 0.1, true) },
    },
    axes: [
      { ...axis, size: 26, incrs: WHOLE_STEPS, grid: { show: false } },
      { ...axis, size: 44 },
    ],
    series: [
      { label: across, value },
      ...lines.map(({ label, colour, dash = [] }) => ({
        label,
        value,
        dash,
        stroke: token(colour),
        width: 2,
      })),
    ],
  };
}

export function Chart(props: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<Plot>(null);
  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    const drawn = new Plot(optionsFor(element, props), props.data, element);
    plot.current = drawn;
    const fit = () => drawn.setSize({ width: element.clientWidth, height: HEIGHT });
    const [sizes, themes] = [new ResizeObserver(fit), new MutationObserver(fit)];
    sizes.observe(element.parentElement as HTMLElement);
    themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    return () => {
      sizes.disconnect();
      themes.disconnect();
      drawn.destroy();
    };
  }, [props.lines]);
  useLayoutEffect(() => plot.current?.setData(props.data), [props.data]);
  return <div class="chart" ref={holder} role="img" aria-label={props.description} />;
}
