import { expect, test, vi } from "vitest";
import { watchedFetch } from "../../workers/watched-fetch";

function download(plainFetch: typeof fetch) {
  const events = { onProgress: vi.fn(), onFailure: vi.fn() };
  return { ...events, response: watchedFetch(plainFetch, events)("runtime/engine.zip") };
}

test("bytes are reported as they arrive, and still reach the caller", async () => {
  const { readable, writable } = new TransformStream();
  const { onProgress, response } = download(async () => new Response(readable));
  const network = writable.getWriter();
  for (const chunk of [1, 2]) {
    network.write(new Uint8Array([chunk]));
    await vi.waitFor(() => expect(onProgress).toHaveBeenCalledTimes(chunk));
  }
  network.close();
  expect([...new Uint8Array(await (await response).arrayBuffer())]).toEqual([1, 2]);
});

test.each([
  ["status 404", async () => new Response("", { status: 404 })],
  ["offline", () => Promise.reject(new TypeError("offline"))],
])("a failure names the file and the cause: %s", async (cause, plainFetch) => {
  const { onFailure } = download(plainFetch);
  const failure = new Error(`engine.zip did not download (${cause})`);
  await vi.waitFor(() => expect(onFailure).toHaveBeenCalledWith(failure));
});
