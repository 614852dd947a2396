/** A hand as one viewer watches it: a log, and a picture of the table after each event. */

import type { Frame, HandView, LogEntry, Move, PlayerFrame } from "../../workers/protocol";
import { repeated } from "../builtins";
import type { Card } from "../cards/card";
import type { Hand } from "../rules/hand";
import { moveOf } from "../rules/moves";
import { postsOf } from "../rules/posting";
import { potsOf } from "../rules/pots";
import { type Ranking, rankHand } from "../rules/ranking";
import { positionNames } from "../rules/seating";
import { type Award, showdownOrder } from "../rules/showdown";
import { potOf, STREETS, type State, streetOf } from "../rules/state";
import { isBettingOver, statesOf } from "../rules/streets";
import { writeCards, writeHand, writeMadeHand, writeWinningHand } from "./records";
import { writeTurn } from "./turn";

/** Frames are drawn from the moment when `firstAction` actions have been played. */
export function writeView(hand: Hand, viewer: number | null, firstAction = 0): HandView {
  const watcher = new Watcher(hand, viewer, firstAction);
  watcher.watch();
  const { setup, actor } = hand.state;
  const { stacks } = hand;
  const net = stacks.map((end, player) => end - setup.stacks[player]!);
  return {
    hand: writeHand(hand),
    positions: positionNames(setup),
    frames: watcher.frames,
    log: watcher.log,
    turn: actor === null ? null : writeTurn(hand.observation()),
    result: hand.isOver ? { stacks, net } : null,
  };
}

class Watcher {
  readonly log: LogEntry[] = [];
  readonly frames: Frame[] = [];
  private readonly visible: Set<number | null>;
  private readonly lastMoves = new Map<number, Move>();
  private readonly won: number[];
  private readonly winning = new Set<Card>();
  /** By the size of the board, then by player. */
  private readonly rankings: Ranking[][] = [];

  constructor(
    private readonly hand: Hand,
    viewer: number | null,
    private readonly firstAction: number,
  ) {
    this.visible = new Set([viewer]);
    this.won = repeated(0, hand.holes.length);
  }

  watch(): void {
    const final = this.hand.state;
    let before = final;
    for (const [cause, state] of statesOf(final.setup, this.hand.runout, final.actions)) {
      if (cause === "deal") this.post(state);
      else if (cause === "action") this.tell(moveOf(before, state.actions.at(-1)!));
      else if (cause === "collect") this.giveBack(before, state);
      else this.turnUp(before, state);
      const { bets, paid } = before;
      if (cause !== "collect" || state.paid.some((chips, p) => bets[p] || paid[p] !== chips)) {
        this.draw(cause, state);
      }
      if (cause === "collect" && isBettingOver(state)) this.showDown(state);
      before = state;
    }
    const { awards } = this.hand;
    if (awards?.length) {
      this.pay(final, awards);
      this.draw("award", final);
    }
  }

  private tell(move: Move): void {
    this.log.push(move);
    if (move.kind !== "ante" || move.allIn) this.lastMoves.set(move.player, move);
  }

  private post({ setup }: State): void {
    const left = [...setup.stacks];
    for (const { kind, player, amount } of postsOf(setup)) {
      left[player]! -= amount;
      this.tell({ kind, player, amount, allIn: left[player] === 0 });
    }
  }

  private giveBack(before: State, state: State): void {
    state.paid.forEach((paid, player) => {
      const amount = before.paid[player]! - paid;
      if (!amount) return;
      this.log.push({ kind: "return", player, amount });
      this.endAllIn(player);
    });
  }

  /** The log keeps the move as it was made. The seat has chips again. */
  private endAllIn(player: number): void {
    const move = this.lastMoves.get(player);
    if (move) this.lastMoves.set(player, { ...move, allIn: false });
  }

  private turnUp(before: State, state: State): void {
    const cards = writeCards(state.board.slice(before.board.length));
    this.log.push({ kind: "board", street: STREETS[streetOf(state)]!, cards });
    for (const [player, move] of this.lastMoves) {
      if (move.kind !== "fold" && !move.allIn) this.lastMoves.delete(player);
    }
  }

  private showDown(state: State): void {
    for (const player of showdownOrder(state)) {
      const hole = this.hand.holes[player]!;
      if (this.hand.mucked.includes(player)) {
        this.log.push({ kind: "muck", player });
      } else if (hole.length === 2) {
        this.visible.add(player);
        const hand = writeMadeHand(this.ranking(state, player).made);
        this.log.push({ kind: "show", player, cards: writeCards(hole), hand });
      } else {
        continue;
      }
      this.draw("show", state);
    }
  }

  private pay(state: State, awards: Award[]): void {
    const pots = potsOf(state);
    const shown = showdownOrder(state).filter(
      (player) => this.hand.holes[player]!.length === 2 && !this.hand.mucked.includes(player),
    );
    for (const { pot, player, amount } of awards) {
      const rivals = pots[pot]!.players.filter((other) => shown.includes(other));
      const rankings = rivals.map((other) => this.ranking(state, other));
      const winner = shown.includes(player) ? this.ranking(state, player) : null;
      const hand = winner && writeWinningHand(winner, rankings);
      this.log.push({ kind: "win", player, amount, pot, hand });
      this.won[player]! += amount;
      this.endAllIn(player);
      if (pot === 0 && winner) for (const card of winner.cards) this.winning.add(card);
    }
  }

  private draw(cause: Frame["cause"], state: State): void {
    if (state.actions.length < this.firstAction) return;
    this.frames.push({
      cause,
      street: STREETS[streetOf(state)]!,
      board: writeCards(state.board),
      pots: potsOf(state),
      total: potOf(state),
      players: state.stacks.map((_, player) => this.drawPlayer(state, player)),
      actor: state.actor,
      winning: writeCards([...this.winning]),
      told: this.log.length,
    });
  }

  private drawPlayer(state: State, player: number): PlayerFrame {
    const cards = this.visible.has(player) ? this.hand.holes[player]! : [];
    return {
      stack: state.stacks[player]! + this.won[player]!,
      bet: state.bets[player]!,
      folded: !state.live.includes(player),
      allIn: state.stacks[player] === 0,
      cards: writeCards(cards),
      hand: cards.length === 2 ? writeMadeHand(this.ranking(state, player).made) : null,
      last: this.lastMoves.get(player) ?? null,
      won: this.won[player]!,
    };
  }

  private ranking({ board }: State, player: number): Ranking {
    this.rankings[board.length] ??= [];
    const byPlayer = this.rankings[board.length]!;
    byPlayer[player] ??= rankHand(this.hand.holes[player]!, board);
    return byPlayer[player];
  }
}
