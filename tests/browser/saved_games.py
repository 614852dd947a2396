"""Looks into the page's database, and works the backup controls."""

import json

from playwright.sync_api import expect

IN_DATABASE = """async ([name, record, version]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const database = await done(indexedDB.open(`holdem:${location.pathname}:games`, version));
  const store = database.transaction(name, "readwrite").objectStore(name);
  if (record) store.put(record);
  const records = await done(store.getAll());
  database.close();
  return records;
}"""


def stored(page, name):
    return page.evaluate(IN_DATABASE, [name])


def overwrite(page, name, record):
    page.evaluate(IN_DATABASE, [name, record])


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
