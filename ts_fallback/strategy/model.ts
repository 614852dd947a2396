/** The shipped model. Python's `strategy/parameters.py` says what each parameter means. */

import facing from "../../src/holdem_core/strategy/data/facing.json";
import leading from "../../src/holdem_core/strategy/data/leading.json";
import parameters from "../../src/holdem_core/strategy/data/parameters.json";
import preflop from "../../src/holdem_core/strategy/data/preflop.json";
import type { Weights } from "../kernel/rows";

const FIRST = "(".charCodeAt(0);
const CARRY = "~";

/** Python's `strategy/packing.py` describes the text. */
function parseSteps(text: string): number[] {
  const numbers: number[] = [];
  let count = 0;
  for (const character of text) {
    count += character.charCodeAt(0) - FIRST;
    if (character === CARRY) continue;
    numbers.push(count % 2 ? -(count + 1) / 2 : count / 2);
    count = 0;
  }
  return numbers;
}

function network<Name extends string>(stored: {
  stepsPerUnit: number;
  tables: Record<Name, string[]>;
}): Record<Name, Weights> {
  const step = 1 / stored.stepsPerUnit;
  const tables = Object.entries<string[]>(stored.tables).map(([name, lines]) => {
    const numbers = new Float64Array(parseSteps(lines.join(""))).map((steps) => steps * step);
    return [name, { numbers, columns: numbers.length / lines.length }];
  });
  return Object.fromEntries(tables);
}

export const PARAMETERS = parameters;
export const PREFLOP = network(preflop);
export const FACING = network(facing);
export const LEADING = network(leading);
