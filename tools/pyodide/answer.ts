// Usage: node answer.mjs RUNTIME_URL. Answers each line of standard input with one line.
import { createInterface } from "node:readline";
import { startPython } from "../../workers/python-runtime";

const answer = await startPython(process.argv[2] ?? "").catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
for await (const request of createInterface({ input: process.stdin })) {
  try {
    console.log(await answer(request));
  } catch (error) {
    console.log(JSON.stringify({ exception: String(error) }));
  }
}
