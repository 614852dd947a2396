"""`python -m tools.icons`: redraws the PNG icons in web/public/ from icon.svg."""

from tools.chromium import chromium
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
    drawing = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    with chromium() as browser:
        page = browser.new_page()
        for name, (size, style) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
            page.screenshot(path=PUBLIC / name, omit_background=True)


if __name__ == "__main__":
    main()
