/** The shipped model. Python's `strategy/parameters.py` says what each parameter means. */

import facing from "../../src/holdem_core/strategy/data/facing.json";
import leading from "../../src/holdem_core/strategy/data/leading.json";
import parameters from "../../src/holdem_core/strategy/data/parameters.json";
import preflop from "../../src/holdem_core/strategy/data/preflop.json";
import type { Weights } from "../kernel/rows";

function network<Name extends string>(stored: {
  stepsPerUnit: number;
  tables: Record<Name, number[][]>;
}): Record<Name, Weights> {
  const step = 1 / stored.stepsPerUnit;
  const tables = Object.entries<number[][]>(stored.tables).map(([name, lines]) => {
    const columns = lines[0]!.length;
    const numbers = new Float64Array(lines.length * columns);
    for (const [at, line] of lines.entries()) numbers.set(line, at * columns);
    return [name, { numbers: numbers.map((steps) => steps * step), columns }];
  });
  return Object.fromEntries(tables);
}

export const PARAMETERS = parameters;
export const PREFLOP = network(preflop);
export const FACING = network(facing);
export const LEADING = network(leading);
