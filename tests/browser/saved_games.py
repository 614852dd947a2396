"""Looks into the page's database, and works the backup controls."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect
from table_driver import frozen_timers, wait_until

IN_DATABASE = """async ([name, record, version]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const database = await done(indexedDB.open(`holdem:${location.pathname}:games`, version));
  const store = database.transaction(name, "readwrite").objectStore(name);
  if (record) store.put(record);
  const records = await done(store.getAll());
  await new Promise((resolve) => { store.transaction.oncomplete = resolve; });
  database.close();
  return records;
}"""
HOLD_WRITES = """(name) => new Promise((resolve) => {
  window.isReleased = false;
  indexedDB.open(`holdem:${location.pathname}:games`).onsuccess = ({ target }) => {
    const store = target.result.transaction(name, "readwrite").objectStore(name);
    const hold = () => { if (!isReleased) store.count().onsuccess = hold; };
    hold();
    const begin = IDBDatabase.prototype.transaction;
    window.isWriteHeld = false;
    IDBDatabase.prototype.transaction = function (names, mode) {
      isWriteHeld ||= mode === "readwrite" && [names].flat().includes(name);
      return begin.call(this, names, mode);
    };
    resolve();
  };
})"""
FILL_STORAGE = """
window.isFull = true;
for (const name of ["put", "add"]) {
  const write = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (...values) {
    if (isFull) throw new DOMException("no room", "QuotaExceededError");
    return write.apply(this, values);
  };
}"""
STORAGE_PATIENCE_MS = 4000


def stored(page, name):
    return page.evaluate(IN_DATABASE, [name])


def overwrite(page, name, record):
    page.evaluate(IN_DATABASE, [name, record])


@contextmanager
def writes_held(page, name):
    """Lets no write to a store commit. Gives a function that waits until the page has begun one."""
    with frozen_timers(page, STORAGE_PATIENCE_MS):
        page.evaluate(HOLD_WRITES, name)
        yield lambda: page.wait_for_function("() => isWriteHeld")
        page.evaluate("isReleased = true")
        stored(page, name)  # queues behind the writes that were held


def wait_for_tables(page, count):
    """A table that was left plays itself out in the background before it is deleted."""
    wait_until(page, lambda: len(stored(page, "tables")) == count)


def raise_database_version(page):
    page.evaluate(IN_DATABASE, ["hands", None, 1000])


def hands_in_order(page):
    return sorted(stored(page, "hands"), key=lambda hand: hand["table"]["number"])


def back_up(page):
    page.get_by_role("link", name="Settings").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up to a file").click()
    return json.loads(download.value.path().read_text(encoding="utf-8"))


def restore(page, content, outcome):
    page.get_by_role("link", name="Settings").click()
    if isinstance(content, dict):
        content = json.dumps(content).encode()
    if isinstance(content, bytes):
        content = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Restore a backup").set_input_files(content)
    expect(page.locator(".backup-outcome")).to_contain_text(outcome)
