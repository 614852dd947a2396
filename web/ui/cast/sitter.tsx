import "./sitter.css";
import type { Sitter } from "../../data/cast";
import { Avatar } from "./avatar";

export function Face({ sitter }: { sitter: Sitter }) {
  if (typeof sitter === "string") return <Avatar id={sitter} />;
  const { name } = sitter;
  const initials = [name.match(/[\p{L}\p{N}]/u), name.match(/\d$/)].join("");
  const isPosition = /^[A-Z]{2,3}$/.test(name);
  return (
    <svg class="avatar stranger" viewBox="0 0 64 64" aria-hidden="true">
      <text x="32" y="32" font-size={isPosition ? 21 : 30}>
        {isPosition ? name : initials}
      </text>
    </svg>
  );
}
