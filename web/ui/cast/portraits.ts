import type { CharacterId } from "../../data/cast";

/** A path on a 64-unit square whose x runs from -32 to 32. With a width it is a line. */
export type Stroke = [colour: string, path: string, width?: number];

export interface Portrait {
  ground: string;
  /** Drawn, each in turn, together with its mirror image. */
  both: Stroke[];
  /** Drawn once, on top. */
  once?: Stroke[];
}

const INK = "#22201f";
const CREAM = "#fbf3e2";
const PINK = "#ee9fa2";

function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

function eye(x: number, y: number, size = 2.6): Stroke[] {
  return [
    [INK, oval(x, y, size)],
    ["#fff", oval(x + size / 3, y - size / 3, size / 3)],
  ];
}

const coat = (colour: string): Stroke => [colour, oval(0, 68, 25, 18)];
const bowTie = (colour: string): Stroke => [colour, "M-1 57l9-4v9l-9-3z"];

export const PORTRAITS: Record<CharacterId, Portrait> = {
  you: {
    ground: "#3f6f8f",
    both: [
      coat("#1c2833"),
      ["#1c2833", oval(0, 32, 20, 23)],
      ["#e3b891", oval(0, 35, 13, 16)],
      ["#2b3c4b", "M0 15q13 0 15 14-7-5-15-5z"],
      [INK, "M0 31h13q0 8-6 8t-6-5h-1z"],
      ["#9c6547", "M0 45q3 0 4-1", 1.5],
      [CREAM, "M6 54v8", 1.5],
    ],
  },
  owl: {
    ground: "#4f6591",
    both: [
      coat("#6b4a33"),
      ["#8d6544", "M-1 15q11 0 22-7 1 8-1 13 5 8 3 18-3 16-24 16z"],
      [CREAM, oval(10, 33, 10.5)],
      ["#e58f35", oval(10, 33, 5.5)],
      ...eye(10, 33, 3.4),
      [INK, oval(10, 33, 8.5), 1.4],
      ["#543823", "M1 26q7-8 18-7", 3],
      ["#f0ab48", "M-.2 37l4 3-4 9z"],
      ["#c9a47c", "M4 57l3 3 3-3", 1.5],
    ],
  },
  panda: {
    ground: "#7fae7a",
    both: [
      coat(INK),
      [INK, oval(17, 17, 8)],
      [CREAM, oval(0, 35, 23, 20)],
      [INK, "M5 30q5-6 10 1t0 10q-5 1-9-4-2-4-1-7"],
      ["#fff", oval(9.5, 33, 2.6)],
      [INK, oval(9.3, 33, 1.4)],
      [INK, oval(0, 42, 4, 2.6)],
      [INK, "M0 44v2q3 4 6 1", 1.4],
    ],
    once: [["#2f6b36", "M5 48l19 5M19 52l6-6", 2.4]],
  },
  wolf: {
    ground: "#35546b",
    both: [
      coat("#1d242c"),
      ["#8f9aa5", "M-1 17h8L20 5l2 22 5 13-6 1 1 5L-1 58z"],
      ["#4b545e", "M12 18l6-7 1 12z"],
      ["#e9edef", "M-1 33h4q3 6 18 7L6 55h-7z"],
      ["#f2d273", "M5 32l11-4q-1 8-11 4"],
      [INK, oval(10, 31.5, 1.8)],
      [INK, "M4 31l13-5", 2],
      [INK, "M-.2 43h5l-5 6z"],
      [INK, "M0 48v3h5", 1.3],
    ],
  },
  eagle: {
    ground: "#9c5a4c",
    both: [
      coat("#463026"),
      [CREAM, "M-1 10q20 0 21 22l3 19-8-3-1 9-7-4-8 8z"],
      ["#e5a838", oval(10, 31, 4)],
      [INK, oval(9.6, 31, 2.3)],
      ["#6b5c52", "M4 30l13-6", 2.8],
      ["#f0b040", "M-.2 31q6 1 9 10-6 3-9 13z"],
      ["#a86e1b", oval(2.6, 38, 0.9, 1.4)],
    ],
  },
  fox: {
    ground: "#2f7772",
    both: [
      coat("#54304a"),
      ["#e67a35", "M-1 18h7L22 6q3 12 0 22l5 10Q16 50-1 55z"],
      ["#57301f", "M12 19l8-7q1 6-1 12z"],
      [CREAM, "M27 38Q8 32 2 48l-3 1v7q18-4 28-18"],
      [INK, oval(0, 49, 3.6, 2.8)],
    ],
    once: [...eye(-10, 32), [INK, "M6 33q4-4 9-1M-15 26l8 0M3 53q6-1 9-6", 1.7]],
  },
  raccoon: {
    ground: "#b98c55",
    both: [
      coat("#33383f"),
      ["#5d6168", oval(18, 17, 6, 8)],
      ["#9a9da3", "M-1 16q20 0 27 24Q16 54-1 54z"],
      [CREAM, "M1 30q10-11 21 2l2 9Q12 54-1 54V40z"],
      [INK, "M2 32q10-8 21 6-8 7-21-1z"],
      ["#fff", oval(10, 34, 3)],
      [INK, oval(0, 44, 3.6, 2.6)],
      ["#a33d3a", "M-1 8q15 0 17 14H-1z"],
      ["#7e2b2a", "M0 22h16", 4],
    ],
    once: [
      [INK, oval(11, 34, 1.7) + oval(-9, 34, 1.7)],
      [INK, "M-4 49q6 3 10-2", 1.4],
    ],
  },
  bear: {
    ground: "#7ba3b5",
    both: [
      coat("#a5433b"),
      ["#7d5234", oval(17, 17, 7.5)],
      ["#c79a6e", oval(17, 17, 4)],
      ["#8e5f3c", oval(0, 35, 22, 20)],
      ["#e2bf96", oval(0, 43, 11, 9)],
      ...eye(9, 31),
      ["#57371f", "M6 24l7 2", 1.8],
      [INK, oval(0, 39, 4.6, 3.2)],
      [INK, "M0 41v4q3 4 6 0", 1.4],
    ],
  },
  pig: {
    ground: "#6d5f9c",
    both: [
      coat("#2e7f7a"),
      ["#e0868d", "M7 18q8-9 18-6 1 10-6 16z"],
      ["#f6b9b5", oval(0, 35, 21, 19)],
      [PINK, oval(15, 39, 4)],
      ["#e0868d", oval(0, 39, 8.5, 6.4)],
      ["#8e434e", oval(3.2, 39, 1.5, 2.4)],
      ...eye(9, 29),
      [INK, "M11 27l3-2", 1.2],
      ["#8e434e", "M0 49q3 0 5-2", 1.4],
      [CREAM, oval(2.6, 58, 2.4) + oval(7.6, 57, 2.4) + oval(12.4, 54.6, 2.4)],
    ],
  },
  rabbit: {
    ground: "#5b8f86",
    both: [
      coat("#5d6b93"),
      ["#ece5da", oval(9, 16, 6, 15)],
      [PINK, oval(9, 16, 2.8, 10)],
      ["#ece5da", oval(0, 40, 18, 16)],
      ...eye(8, 38, 3.2),
      ["#8c8177", "M4 30l8 3M11 46l10 1", 1.3],
      ["#d9747e", "M-.2 43h3l-3 4z"],
      ["#fff", "M0 49h3v5H0z"],
      ["#8c8177", "M0 47v6M0 47q2 3 5 1", 1],
    ],
  },
  bull: {
    ground: "#c0483c",
    both: [
      coat(INK),
      [CREAM, "M11 24Q31 23 24 5q-1 11-14 11z"],
      ["#3c2c29", oval(21, 29, 7, 4)],
      ["#4d3833", oval(0, 33, 18, 19)],
      ["#fff", oval(8.5, 31, 4)],
      [INK, oval(7.6, 31.5, 1.7)],
      [INK, "M3 29l11-5", 3],
      ["#c99580", oval(0, 45, 14, 9)],
      ["#4d3833", oval(6, 44, 2.2, 2.8)],
      ["#dfe3e6", "M4 47a6 6 0 0 1-4 10.5", 2],
    ],
  },
  penguin: {
    ground: "#86b9cc",
    both: [
      coat("#232b38"),
      ["#232b38", oval(0, 33, 21, 22)],
      [CREAM, "M-1 29q5-10 12-7 8 5 5 17-2 8-6 11l3 14H-1z"],
      ...eye(8, 32, 2.4),
      ["#ee9437", "M-.2 36l7 3-7 7z"],
      bowTie("#b83c3c"),
    ],
    once: [["#7a6440", `${oval(8, 32, 5.6)}M13 35q6 8 3 17`, 1.3]],
  },
  cat: {
    ground: "#a875a0",
    both: [
      coat("#26242e"),
      ["#312f3b", "M-1 19h7L20 8q3 10 1 19 7 26-22 27z"],
      ["#c9828f", "M12 19l6-6 1 10z"],
      ["#b5dd7a", "M4 34l13-2q-1 7-7 7-5 0-6-5"],
      [INK, oval(10, 35.5, 1.2, 3)],
      [PINK, "M-.2 41h3l-3 4z"],
      ["#d8d2e0", "M0 45q3 5 6 1M12 43l14-2M12 46l13 3", 1],
      ["#d9546a", "M0 57q8 0 14-4", 3],
    ],
  },
  frog: {
    ground: "#3f5a6b",
    both: [
      coat("#6b4e35"),
      ["#79b356", oval(0, 39, 24, 16)],
      ["#79b356", oval(12, 23, 9)],
      [CREAM, oval(12, 24, 6)],
      [INK, oval(12, 25, 3.4, 2.4)],
      ["#568c3c", "M5.5 23.5a6.5 6.5 0 0 1 13 0z"],
      ["#d5e5a4", "M-1 45q13 0 21-4Q15 55-1 55z"],
      ["#2f5222", "M0 45q12 0 20-5M3 35v1", 1.6],
      bowTie("#e0894a"),
    ],
  },
};
