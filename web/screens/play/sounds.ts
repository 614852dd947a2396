import type { Frame, LogEntry } from "../../../workers/protocol";

/** A pitch in hertz, and when it starts and how long it rings in seconds. */
type Note = [pitch: number, start: number, length: number];

const VOLUME = 0.05;
const SILENCE = 0.0001;
const CHIPS: Note[] = [
  [2100, 0, 0.04],
  [2600, 0.05, 0.04],
];
const CARD: Note[] = [[620, 0, 0.05]];
const SOUNDS: Partial<Record<LogEntry["kind"], Note[]>> = {
  check: [
    [190, 0, 0.07],
    [170, 0.11, 0.07],
  ],
  fold: [[260, 0, 0.06]],
  call: CHIPS,
  bet: CHIPS,
  raise: [...CHIPS, [2900, 0.1, 0.05]],
  board: CARD,
  show: CARD,
  win: [
    [523, 0, 0.25],
    [784, 0.12, 0.4],
  ],
};
const YOUR_TURN: Note[] = [[880, 0.2, 0.25]];

/** A running context keeps the processor busy, even in silence. */
const REST_AFTER_MS = 3000;

let audio: AudioContext | undefined;
let resting: ReturnType<typeof setTimeout> | undefined;

function ring(notes: Note[]): void {
  audio ??= new AudioContext();
  void audio.resume();
  clearTimeout(resting);
  resting = setTimeout(() => audio?.suspend(), REST_AFTER_MS);
  for (const [frequency, start, length] of notes) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: VOLUME });
    fade.gain.setValueAtTime(VOLUME, from).exponentialRampToValueAtTime(SILENCE, from + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}

export function soundFrame(frame: Frame, log: LogEntry[], viewer: number): void {
  const kind = frame.cause === "deal" ? "board" : log[frame.told - 1]?.kind;
  const notes = (frame.cause !== "collect" && kind && SOUNDS[kind]) || [];
  ring(frame.actor === viewer ? [...notes, ...YOUR_TURN] : notes);
}
