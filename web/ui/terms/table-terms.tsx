import "./table-terms.css";
import type { ComponentChildren } from "preact";
import type { Frame, Move, Seating } from "../../../workers/protocol";
import { characterOf, type Sitter, STYLE_NAMES } from "../../data/cast";
import { formatAmount, type Units } from "../parts/amounts";
import { handName } from "../parts/hand-names";
import { Sheet } from "../parts/sheet";
import { capitalised, moveLabel } from "../parts/wording";
import { LessonLink } from "./lesson-link";
import { describePosition } from "./position-notes";
import { STYLE_NOTES } from "./style-notes";
import type { Slug } from "./syllabus";

interface Props {
  /** A seat, or the board and the pots. */
  subject: number | "middle";
  /** By seat. */
  cast: Sitter[];
  picture: { frame: Frame; seating: Seating; positions: string[] };
  units: Units;
  onClose: () => void;
}

const STREETS = {
  preflop: "The first round of betting, on hole cards alone.",
  flop: "Three shared cards are out, with two to come.",
  turn: "Four shared cards are out, with one to come.",
  river: "All five shared cards are out.",
};

const LESSON_OF_MOVE: Record<Move["kind"], Slug> = {
  fold: "actions",
  check: "actions",
  call: "actions",
  bet: "actions",
  raise: "raising",
  "small blind": "hand",
  "big blind": "hand",
  post: "hand",
  ante: "structures",
  straddle: "structures",
};

function Entry(props: { term: string; lesson: Slug; children?: ComponentChildren }) {
  return (
    <li>
      <p>
        <b>{props.term}.</b> {props.children}
      </p>
      <LessonLink lesson={props.lesson} />
    </li>
  );
}

function AboutSeat({ seat, cast, picture, units }: Props & { seat: number }) {
  const { style } = characterOf(cast[seat] as Sitter);
  const index = picture.seating.order.indexOf(seat);
  const [player, position] = [picture.frame.players[index], picture.positions[index]];
  return (
    <>
      {style && (
        <Entry term={STYLE_NAMES[style].full} lesson="styles">
          {STYLE_NOTES[style].plays} {STYLE_NOTES[style].answer}
        </Entry>
      )}
      {position && (
        <Entry term={position} lesson="positions">
          {describePosition(position)}
        </Entry>
      )}
      {player?.hand && (
        <Entry term={capitalised(handName(player.hand))} lesson="rankings">
          The best that these cards make with the board so far.
        </Entry>
      )}
      {player?.last && (
        <Entry
          term={moveLabel(player.last, units)}
          lesson={player.last.allIn ? "all-ins" : LESSON_OF_MOVE[player.last.kind]}
        >
          {player.last.allIn ? "No chips are left to bet." : "The latest move from this seat."}
        </Entry>
      )}
    </>
  );
}

function AboutMiddle({ cast, picture: { frame, seating }, units }: Props) {
  const nameOf = (player: number) => characterOf(cast[seating.order[player] ?? 0] as Sitter).name;
  return (
    <>
      <Entry term={capitalised(frame.street)} lesson="hand">
        {STREETS[frame.street]}
      </Entry>
      {frame.pots.length > 1 ? (
        <Entry term="Side pots" lesson="all-ins">
          {frame.pots.map(({ amount, players }, pot) => (
            <span key={pot}>
              {pot ? `Side pot ${pot}` : "Main pot"}, {formatAmount(amount, units)}, is between{" "}
              {players.map(nameOf).join(", ")}.
            </span>
          ))}
        </Entry>
      ) : (
        <Entry term="The pot" lesson="odds">
          All the chips put in so far, with this round's bets. The percentage under Call is your
          call as a share of the pot after calling: how often you need to win.
        </Entry>
      )}
      <Entry term="The button" lesson="order">
        The disc marked D. The blinds and the order of play are counted from it.
      </Entry>
    </>
  );
}

/** Explains the words at a seat or in the middle of the table, each with its lesson. */
export function TableTerms(props: Props) {
  const { subject, cast, onClose } = props;
  const isMiddle = subject === "middle";
  const title = isMiddle ? "The board and the pot" : characterOf(cast[subject] as Sitter).name;
  return (
    <Sheet title={title} onClose={onClose}>
      <ul class="table-terms">
        {isMiddle ? <AboutMiddle {...props} /> : <AboutSeat {...props} seat={subject} />}
      </ul>
    </Sheet>
  );
}
