import "./profile.css";
import { CAST, type CharacterId, STYLE_NAMES } from "../../data/cast";
import { Avatar } from "./avatar";

export function Profile({ id }: { id: CharacterId }) {
  const { name, style, line } = CAST[id];
  return (
    <span class="profile">
      <Avatar id={id} />
      <span>
        <b>
          {name}
          {style && ` · ${STYLE_NAMES[style].full}`}
        </b>
        {line}
      </span>
    </span>
  );
}
