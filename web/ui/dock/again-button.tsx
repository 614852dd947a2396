import { BigButton } from "./big-button";

export function AgainButton({ onPress }: { onPress: () => void }) {
  return (
    <BigButton
      slot="call"
      label="Again"
      detail="with new cards"
      keys={["n", " "]}
      onPress={onPress}
    />
  );
}
