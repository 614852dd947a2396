import { describe, expect, test } from "vitest";
import { gap } from "../../web/ui/felt/geometry";
import { layOut } from "../../web/ui/felt/layout";

const STAGES = [
  { width: 354, height: 438, shape: "portrait" },
  { width: 384, height: 610, shape: "portrait" },
  { width: 594, height: 385, shape: "landscape" },
  { width: 772, height: 565, shape: "square" },
  { width: 1082, height: 645, shape: "landscape" },
];

describe.each(STAGES)("a stage of $width by $height", (stage) => {
  test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])("holds %i seats, legibly and apart", (count) => {
    const layout = layOut(stage, count);
    if (!layout) throw new Error("no layout");
    const { places, middle, scale } = layout;
    expect(layout.shape).toBe(stage.shape);
    expect(places).toHaveLength(count);
    expect(scale).toBeGreaterThan(0.9);
    for (const { button } of places) {
      const boxes = [middle, button, ...places.flatMap(({ seat, bet }) => [seat, bet])];
      for (const [index, box] of boxes.entries()) {
        expect((2 * Math.abs(box.x) + box.width) * scale).toBeLessThan(stage.width + 0.01);
        expect((2 * Math.abs(box.y) + box.height) * scale).toBeLessThan(stage.height + 0.01);
        expect(Math.min(...boxes.slice(0, index).map((other) => gap(box, other)))).toBeGreaterThan(
          0,
        );
      }
    }
    const bearings = places.map(
      ({ seat }) => (Math.atan2(-seat.x, seat.y) + 2 * Math.PI) % (2 * Math.PI),
    );
    expect(bearings).toEqual(bearings.toSorted((a, b) => a - b));
  });
});

test("a stage with no room has no layout", () => {
  expect(layOut({ width: 0, height: 0 }, 6)).toBeNull();
  expect(layOut({ width: 300, height: 20 }, 10)).toBeNull();
});
