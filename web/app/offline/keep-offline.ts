import { effect } from "@preact/signals";
import type { Pool } from "../../../workers/pool";
import { offlineStatus } from "./offline-status";

/** Without Python there is no start to wait for, and the first deal must still come first. */
const SAVING_DELAY_MS = 1000;

/**
 * Saves the site for use offline, and reloads into a newer version when `isBetweenHands` holds.
 * That function reads signals, so that it is asked again when they change.
 */
export function keepOffline(pool: Pool, isBetweenHands: () => boolean): void {
  effect(() => {
    document.documentElement.dataset.offline = offlineStatus.value;
    if (offlineStatus.value === "outdated" && isBetweenHands()) location.reload();
  });
  const container = serviceWorkers();
  if (!container) {
    offlineStatus.value = isSecureContext ? "unsupported" : "insecure";
    return;
  }
  followVersion(container);
  void pythonSettled(pool).then(() => {
    const check = () => void (document.hidden || saveLatest(container));
    setTimeout(() => saveLatest(container), SAVING_DELAY_MS);
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
  });
}

function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // a sandboxed frame may not even look
  }
}

/** By then Python's files are in the browser's cache, and are not downloaded twice. */
function pythonSettled(pool: Pool): Promise<void> {
  return new Promise((resolve) =>
    pool.subscribe(({ python }) => python === "loading" || resolve()),
  );
}

function followVersion(container: ServiceWorkerContainer): void {
  const { version } = document.documentElement.dataset;
  container.onmessage = ({ data: saved }) => {
    if (saved === version) offlineStatus.value = "ready";
    // After a forced reload nothing controls the page, and the saved version is the older one.
    else if (container.controller) offlineStatus.value = "outdated";
  };
  container.oncontrollerchange = () => container.controller?.postMessage(version);
  void container.ready.then(({ active }) => active?.postMessage(version));
}

async function saveLatest(container: ServiceWorkerContainer): Promise<void> {
  try {
    const registration = await container.register("service-worker.js");
    if (registration.active) await registration.update();
  } catch {
    // The server is out of reach or storage is refused. The status already says what is saved.
  }
}
