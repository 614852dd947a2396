import "../../ui/transfer/transfer.css";
import { engineStatus } from "../../app/engine-status";

export function lacksPython(): boolean {
  return engineStatus.value?.python === "unavailable";
}

export function NeedsPython({ what }: { what: string }) {
  return (
    <div class="transfer">
      <p>{what} needs WebAssembly, to run Python, and that is not running here.</p>
    </div>
  );
}
