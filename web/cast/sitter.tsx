import "./sitter.css";
import { Avatar } from "./avatar";
import { CAST, type Character, type CharacterId } from "./cast";

/** Whoever has a seat: you, a regular, or a stranger from an imported hand. */
export type Sitter = CharacterId | { name: string };

export function characterOf(sitter: Sitter): Character {
  return typeof sitter === "string" ? CAST[sitter] : { name: sitter.name, style: null, line: "" };
}

export function Face({ sitter }: { sitter: Sitter }) {
  if (typeof sitter === "string") return <Avatar id={sitter} />;
  return (
    <svg class="avatar stranger" viewBox="0 0 64 64" aria-hidden="true">
      <text x="32" y="43">
        {sitter.name.match(/[\p{L}\p{N}]/gu)?.at(0)}
        {sitter.name.match(/\d$/)?.at(0)}
      </text>
    </svg>
  );
}
