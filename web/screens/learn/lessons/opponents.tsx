import "./opponents.css";
import type { Style } from "../../../../workers/protocol";
import { CAST, OPPONENT_IDS, STYLE_NAMES } from "../../../data/cast";
import { Avatar } from "../../../ui/cast/avatar";
import { See } from "../../../ui/terms/lesson-link";
import { STYLE_NOTES } from "../../../ui/terms/style-notes";
import { Facts, Question } from "../figures";

function StyleNote({ style }: { style: Style }) {
  const regulars = OPPONENT_IDS.filter((id) => CAST[id].style === style);
  const { full, short } = STYLE_NAMES[style];
  const { plays, answer } = STYLE_NOTES[style];
  return (
    <>
      <h3 class="style-title">
        {regulars.map((id) => (
          <Avatar key={id} id={id} />
        ))}
        <span>
          {style === "balanced" ? full : <dfn>{full}</dfn>}
          <small>
            {regulars.map((id) => CAST[id].name).join(" and ")}
            {short !== full && `, marked ${short}`}
          </small>
        </span>
      </h3>
      <p>
        {plays} <b>Your answer:</b> {answer}
      </p>
    </>
  );
}

export function Styles() {
  return (
    <>
      <p>
        Ask two things about a player. Do they play few hands or many: <dfn>tight</dfn> or{" "}
        <dfn>loose</dfn>? And do they mostly bet and raise, or check and call: <dfn>aggressive</dfn>{" "}
        or <dfn>passive</dfn>? Each opponent here keeps one style, which is written on their seat.
      </p>
      {(Object.keys(STYLE_NOTES) as Style[]).map((style) => (
        <StyleNote key={style} style={style} />
      ))}
      <h3>Reading the numbers</h3>
      <p>
        The <dfn>HUD</dfn>, a small display at each seat that you can turn on in Settings, counts
        each opponent's habits. Trust it only after a hundred hands or so.
      </p>
      <Facts
        head={["Figure", "How often they"]}
        rows={[
          [<dfn>VPIP</dfn>, "Put chips in by choice before the flop"],
          [<dfn>PFR</dfn>, "Raise before the flop. Far below VPIP means passive"],
          ["3-bet", "Re-raise the first raise, given the chance"],
          [<dfn>Aggression</dfn>, "Bet or raise after the flop, rather than call"],
        ]}
      />
      <Question ask="Your draw misses on the river against a calling station. Bluff?">
        No. A bluff needs a fold, and this is the player least likely to give you one.
      </Question>
    </>
  );
}

export function Ai() {
  return (
    <>
      <p>
        <b>The opponents do not cheat.</b> Each is a <dfn>bot</dfn>, a player run by the computer.
        For each decision, it is sent what a person in its seat would know, and nothing else.
      </p>
      <Facts
        head={["A bot sees", "It never sees"]}
        rows={[
          ["Its own two cards", "Your cards, or another bot's"],
          ["The board so far", "The deck, or the cards to come"],
          ["Stacks, blinds and positions", "Who you are, or how long you think"],
          ["Every action in this hand", "Any earlier hand"],
        ]}
      />
      <p>
        The deck is shuffled before the deal, and takes no account of who is winning. The one
        exception is the hand that teaches a newcomer, which says that it is prepared, and the bots
        see no more of that one. A bot's pause is the same whatever it holds.
      </p>
      <h3>How it decides</h3>
      <p>
        It starts by giving you every possible hand. After each of your actions it keeps more of the
        hands that a balanced player would have played that way. It weighs its options against that{" "}
        <See lesson="odds">range</See>, leans towards its <See lesson="styles">style</See>, and
        picks with a little chance, so that one hand is not always played one way.
      </p>
      <p>
        Easy and medium bots make the errors that people make: they overplay one pair, chase draws
        and bet more with better hands. Hard bots make few errors, and experts work each hand out as
        they play. None of them sees more.
      </p>
      <h3>Where it is weak</h3>
      <p>
        It never adapts. Bluff every hand and it still takes you for balanced, where a person would
        catch on. It is a good practice partner, and not a perfect player.
      </p>
      <h3>The coach</h3>
      <p>
        The <dfn>coach</dfn>, which gives the hints and writes the reviews, judges a decision with
        only what you could see then, and the styles on the seats. What it says each choice is worth
        is an estimate, shown with its margin of error. It calls a play a mistake only when the loss
        is clearly larger than that error.
      </p>
      <p>
        Before the flop, and after it against one opponent, it <dfn>solves</dfn> the hand: it works
        out play for each side that none can improve on. That sound play is its advice, unless a
        character's habit makes another play clearly better, and then it says so. The answer holds
        only for the ranges that it assumed and a few bet sizes. So none of its values is{" "}
        <dfn>GTO</dfn>, or game-theory optimal: the strategy for the whole game that nobody can beat
        in the long run.
      </p>
    </>
  );
}
