/** Antes and blinds. */

import type { PostKind, Setup } from "../../workers/protocol";
import { range, repeated } from "../builtins";
import { nextActor } from "./betting";
import { bigBlindPlayer, commonAnte, hasHeadsUpStraddle } from "./setup";
import { NOT_ACTED, type State } from "./state";

interface Post {
  kind: PostKind;
  player: number;
  amount: number;
  dead: boolean;
}

/** The forced bets in the order they are taken, each cut to what the player has left. */
export function postsOf(setup: Setup): Post[] {
  const common = commonAnte(setup);
  const big = bigBlindPlayer(setup);
  const players = range(setup.stacks.length);
  const small = players.length === 2 && !hasHeadsUpStraddle(setup) ? 1 : big - 1;
  const left = [...setup.stacks];
  const taken: Post[] = [];
  const take = (kind: PostKind, player: number, owed: number, dead = false) => {
    const amount = Math.min(owed, left[player]!);
    left[player]! -= amount;
    if (amount) taken.push({ kind, player, amount, dead });
  };

  for (const player of players) take("ante", player, common);
  for (const player of players.length === 2 ? [1, 0] : players) {
    const kind = player === big ? "big blind" : player === small ? "small blind" : "straddle";
    take(kind, player, setup.blinds[player]!);
  }
  for (const player of players) take("post", player, setup.posts[player]!);
  for (const player of players) take("ante", player, setup.antes[player]! - common, true);
  return taken;
}

/** The table once the forced bets are in. */
export function openingState(setup: Setup): State {
  const players = setup.stacks.length;
  const stacks = [...setup.stacks];
  const bets = repeated(0, players);
  const paid = repeated(0, players);
  let deadMoney = 0;
  for (const { kind, player, amount, dead } of postsOf(setup)) {
    stacks[player]! -= amount;
    if (dead) deadMoney += amount;
    else paid[player]! += amount;
    if (kind !== "ante") bets[player]! += amount;
  }

  // The price is the full blind even if its poster is short, and a straddle is the big blind.
  const price = Math.max(...setup.blinds, ...setup.posts);
  const increment = Math.max(setup.hasSmallRaises ? setup.bigBlind : price, setup.minBet);
  const round = { bet: price, increment, fullBet: price, betCount: price ? 1 : 0, aggressor: null };
  const live = range(players);
  const actedAt = repeated(NOT_ACTED, players);
  const actor = nextActor(lastBlind(setup), live, stacks, bets, actedAt, price);
  return {
    setup,
    board: [],
    actions: [],
    stacks,
    bets,
    paid,
    deadMoney,
    live,
    actedAt,
    round,
    actor: setup.isBombPot ? null : actor,
  };
}

/** The player who has the option. */
export function lastBlind(setup: Setup): number {
  const { blinds } = setup;
  if (blinds.length === 2) return Number(hasHeadsUpStraddle(setup));
  return blinds.lastIndexOf(Math.max(...blinds));
}
