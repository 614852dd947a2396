// Prints, for each round, the millions of hands a second of the twin's evaluator and of phe's.
import evaluateSeven from "phe/lib/evaluator7.js";
import { evaluate } from "../../ts_fallback/native/evaluator";
import { shuffle } from "../../ts_fallback/native/random";

const HANDS = 100_000;
const PASSES = 20;
const hands = Array.from({ length: HANDS }, (_, stream) => shuffle(1, stream).slice(0, 7));
// Its fastest door: phe's public functions only check and convert on the way to this one.
const phe = (h) => evaluateSeven(h[0], h[1], h[2], h[3], h[4], h[5], h[6]);

// Each has its own loop, so that each call can be inlined.
function twinPass() {
  let sum = 0;
  for (let i = 0; i < HANDS; i++) sum ^= evaluate(hands[i]);
  return sum;
}

function phePass() {
  let sum = 0;
  for (let i = 0; i < HANDS; i++) sum ^= phe(hands[i]);
  return sum;
}

function rate(pass) {
  const began = performance.now();
  const sums = new Set(Array.from({ length: PASSES }, pass));
  if (sums.size !== 1) throw new Error("an evaluator changed its mind");
  return (HANDS * PASSES) / (performance.now() - began) / 1000;
}

const rounds = Array.from({ length: 1 + Number(process.argv[2]) }, () =>
  [twinPass, phePass].map(rate),
);

const ranked = hands.map((hand) => [evaluate(hand), phe(hand)]).sort((a, b) => a[0] - b[0]);
for (let i = 1; i < HANDS; i++) {
  const [[ours, theirs], [oursBelow, theirsBelow]] = [ranked[i], ranked[i - 1]];
  if (Math.sign(ours - oursBelow) !== Math.sign(theirsBelow - theirs)) {
    throw new Error("the two evaluators rank some hands differently");
  }
}
console.log(JSON.stringify(rounds.slice(1)));
