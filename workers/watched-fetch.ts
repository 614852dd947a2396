interface DownloadEvents {
  onProgress(): void;
  onFailure(error: Error): void;
}

/**
 * A `fetch` that reports every arrival of bytes and every failure. Pyodide makes its own requests,
 * tells nobody how they are going, and waits for ever when one fails.
 */
export function watchedFetch(plainFetch: typeof fetch, events: DownloadEvents): typeof fetch {
  async function follow(pending: Promise<Response>): Promise<void> {
    const response = await pending;
    if (!response.ok) throw new Error(`status ${response.status}`);
    // The caller keeps the original, which lets the browser reuse its compiled WebAssembly.
    const reader = response.clone().body?.getReader();
    while (reader && !(await reader.read()).done) events.onProgress();
  }

  return (address, init) => {
    const pending = plainFetch(address, init);
    follow(pending).catch((error: Error) => {
      const file = String(address).split("/").at(-1);
      events.onFailure(new Error(`${file} did not download (${error.message})`));
    });
    return pending;
  };
}
