import type { Card } from "../../../workers/protocol";
import { RANKS } from "./starting-hands";

/** By suit, each from the ace down. */
export const SUITED = [..."shdc"].map((suit) => RANKS.map((rank): Card => rank + suit));
export const DECK = SUITED.flat();

export const FULL_BOARD = 5;
