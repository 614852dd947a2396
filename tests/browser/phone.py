"""Makes a page that several tests share a phone for a while."""

from contextlib import contextmanager

from table_driver import frozen_timers

DOUBLE_TAP_MS = 400


@contextmanager
def phone_sized(page, width=360, height=640):
    before = page.viewport_size
    page.set_viewport_size({"width": width, "height": height})
    try:
        yield
    finally:
        page.set_viewport_size(before)


def double_tap(button, replaced_by):
    """With a finger. The second tap lands at the worst moment: once `replaced_by` is there."""
    page = button.page
    button.click(trial=True)
    box = button.bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = page.context.new_cdp_session(page)

    def tap():
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    with frozen_timers(page, DOUBLE_TAP_MS):
        tap()
        replaced_by.wait_for()
        tap()
    screen.detach()
