import { effect, signal } from "@preact/signals";
import { route } from "../../app/route";

export type SheetName = "setup" | "add" | "log" | "standings";

/** The sheet over the table. A signal, so that it opens and closes without the table being drawn again. */
export const openSheet = signal<SheetName | null>(null);

// Leaving the table closes it. But set-up links to lessons, and waits while they are read.
effect(() => {
  const isSetup = openSheet.peek() === "setup" || openSheet.peek() === "add";
  if (route.value !== "play" && !(route.value === "learn" && isSetup)) openSheet.value = null;
});
