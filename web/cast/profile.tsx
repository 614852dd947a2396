import "./profile.css";
import { Avatar } from "./avatar";
import { CAST, type CharacterId, STYLE_NAMES } from "./cast";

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
