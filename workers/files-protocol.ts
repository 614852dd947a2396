/** Hand histories into the page and out of it. Only Python answers these. */

import type { Card, HandRecord } from "./protocol";

export type FileFormat = "phh" | "pokerstars";

/** What a file says of a hand beyond its play. Text is empty where the file has none. */
export interface HandSource {
  /** What the card room calls the hand. */
  number: string;
  /** The name of the game or tournament. */
  event: string;
  /** Absent from a hand that version 0.1.0 stored, where only `event` can tell. */
  isTournament?: boolean | undefined;
  /** Such as "USD". */
  currency: string;
  /** 100 where a chip is a cent. */
  chipsPerUnit: number;
  rake: number;
  /** The second and third board. The record has the first. */
  reruns: Card[][];
  /** Players whom the room paid a price in place of their share. */
  cashedOut: number[];
  /** What the room took off each player's price. */
  cashOutFees?: number[] | undefined;
  /** Each player's compensation less their premium. */
  insurance?: number[] | undefined;
  /** What the room itself added to the pot. */
  drop?: number | undefined;
  /** Players whose stacks the file does not give. A deep stack stands in for each. */
  unknownStacks?: number[] | undefined;
}

/** A finished hand, as it crosses to or from a file. */
export interface PortableHand {
  id: string;
  time: number | null;
  record: HandRecord;
  you: number | null;
  names: string[];
  result: { stacks: number[]; net: number[] };
  /** Absent from a hand that was played here. */
  source?: HandSource | undefined;
  /** The tournament of a hand that was played here. */
  event?: string | undefined;
}

export interface RefusedHand {
  id: string;
  error: string;
}

export interface ImportedHand extends PortableHand {
  /** Version 0.1.0 may have stored it, misread, under one of these. */
  formerIds: string[];
  /** Holdem wrote it, so it tells no more than the hand that it was written from. */
  isExport: boolean;
}

/** What one slice of a file leaves for the next. Only the engine reads it. */
export interface FileRest {
  marked: string | null;
  line: string;
  text: string;
}

/** About 40 hands. The command line cuts a file at the same places. */
export const SLICE_BYTES = 40_000;

/** A file goes in slices, until a reply has no `rest`. */
export interface ImportRequest {
  op: "import";
  name: string;
  /** In base64. */
  bytes: string;
  /** From the last reply. Null for the first slice. */
  rest: FileRest | null;
  isLast: boolean;
}

export interface ExportRequest {
  op: "export";
  format: FileFormat;
  hands: PortableHand[];
  /** Whether to write the cards that you never saw. */
  reveal: boolean;
  /** Where the first of these comes in the file, from 1. Null if it is the file's only hand. */
  firstPlace: number | null;
}

export interface FileOperations {
  import: {
    request: ImportRequest;
    reply: {
      hands: ImportedHand[];
      refused: RefusedHand[];
      otherGames: number;
      rest: FileRest | null;
    };
  };
  export: { request: ExportRequest; reply: { text: string; refused: RefusedHand[] } };
}
