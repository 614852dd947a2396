import "./seat.css";
import type { Card, PlayerFrame } from "../../../workers/protocol";
import { characterOf, type Sitter, STYLE_NAMES } from "../../data/cast";
import { Face } from "../cast/sitter";
import { formatBrief, type Units } from "../parts/amounts";
import { CardBack, CardFace } from "../parts/card";
import { briefHandName, handName } from "../parts/hand-names";
import { capitalised, moveLabel } from "../parts/wording";
import { Hud, isHudShown } from "./hud";

interface Props {
  id: Sitter;
  /** Missing for a seat that is not dealt in. */
  player: PlayerFrame | undefined;
  position: string | undefined;
  finish: string | undefined;
  isViewer: boolean;
  isActing: boolean;
  winning: Card[];
  units: Units;
  style: Record<string, string>;
  onAsk: () => void;
}

function status(
  player: PlayerFrame,
  isViewer: boolean,
  units: Units,
): [tone: string, words: string] {
  if (player.won > 0) return ["won", `Won ${formatBrief(player.won, units)}`];
  if (!isViewer && !player.folded && player.hand)
    return ["shown", capitalised(briefHandName(player.hand))];
  if (!player.last) return ["", ""];
  return [player.last.allIn ? "raise" : player.last.kind, moveLabel(player.last, units)];
}

function Holding({ player, winning }: { player: PlayerFrame; winning: Card[] }) {
  if (player.cards.length > 0) {
    const wonAnotherPot = player.won > 0 && !player.cards.some((card) => winning.includes(card));
    return (
      <>
        {player.cards.map((card) => (
          <CardFace key={card} card={card} winning={wonAnotherPot ? [] : winning} />
        ))}
      </>
    );
  }
  return (
    <>
      <CardBack />
      <CardBack />
    </>
  );
}

export function Seat(props: Props) {
  const { id, player, position, isViewer, isActing, winning, units, style, onAsk } = props;
  const finish = player ? undefined : props.finish;
  const { name, style: playingStyle, line } = characterOf(id);
  const [tone, words] = player
    ? status(player, isViewer, units)
    : ["", finish ? `${capitalised(finish)} place` : ""];
  const stack = player ? formatBrief(player.stack, units) : finish && "Out";
  const letters = [stack, playingStyle && position].join("").length;
  const isHidden = player?.cards.length === 0;
  const marks = {
    seat: true,
    viewer: isViewer,
    acting: isActing,
    folded: player?.folded || finish,
    winner: tone === "won",
    "face-down": isHidden && !player.folded,
    "empty-handed": !player || (isHidden && player.folded),
  };
  const classes = Object.entries(marks).flatMap(([mark, isSet]) => (isSet ? [mark] : []));
  return (
    <li
      class={classes.join(" ")}
      style={style}
      aria-current={isActing}
      title={playingStyle ? `${name}. ${STYLE_NAMES[playingStyle].full}. ${line}` : name}
    >
      {player && (
        <button
          type="button"
          class="ask-about"
          aria-label={`About ${name}`}
          aria-haspopup="dialog"
          onClick={onAsk}
        />
      )}
      {typeof id === "string" && !finish && isHudShown() ? <Hud id={id} /> : <Face sitter={id} />}
      <div class="plate">
        <p>
          <b class="name">{name}</b>
          {playingStyle ? (
            <span>{STYLE_NAMES[playingStyle].short}</span>
          ) : (
            <span class="position">{position !== name && position}</span>
          )}
        </p>
        <p class="stack-line" style={{ "--letters": letters }}>
          <b class="stack">{stack}</b>
          {playingStyle && <span class="position">{position}</span>}
        </p>
        <p class="last" data-tone={tone}>
          {words}
        </p>
      </div>
      {player && !marks["empty-handed"] && (
        <div key={player.cards.join()} class="holding">
          <Holding player={player} winning={winning} />
        </div>
      )}
      {isViewer && player?.hand && <p class="hand-name">{capitalised(handName(player.hand))}</p>}
    </li>
  );
}
