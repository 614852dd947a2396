"""`python -m tools.icons`: redraws the PNG icons in web/public/ from icon.svg."""

from playwright.sync_api import sync_playwright

from tools.chromium import QUIET_FLAGS, ensure_chromium, system_chromium
from tools.paths import ROOT

PUBLIC = ROOT / "web" / "public"
# The system cuts its own outline from these, so the felt fills the square and the spade keeps in.
FULL_BLEED = "rect { rx: 0 } path { scale: 0.85; transform-origin: center }"
ICONS = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "icon-maskable.png": (512, FULL_BLEED),
    "apple-touch-icon.png": (180, FULL_BLEED),
}


def main() -> None:
    ensure_chromium()
    drawing = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=system_chromium(), args=QUIET_FLAGS)
        page = browser.new_page()
        for name, (size, style) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
            page.screenshot(path=PUBLIC / name, omit_background=True)
        browser.close()


if __name__ == "__main__":
    main()
