"""Real Chromium against dist/, served from a loopback port under a sub-path."""

import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect
from table_driver import PATIENCE_SECONDS, QUICK_CONTEXT, UNSEEN_AND_UNHEARD

from tools.chromium import QUIET_FLAGS, system_chromium
from tools.paths import DIST

SUB_PATH = "/some/sub-path/"


class SubPathHandler(SimpleHTTPRequestHandler):
    """Answers only under the sub-path, so that an absolute address in the site is a 404."""

    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return None
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        return super().send_head()

    def log_message(self, *_):
        pass


def pytest_configure(config):
    config.addinivalue_line("markers", "allow_page_errors: errors in the browser are expected")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    return {
        **browser_type_launch_args,
        "executable_path": system_chromium(),
        "args": QUIET_FLAGS,
    }


@pytest.fixture(scope="session")
def base_url():
    """Replaces the plugin's own, which is defined in a way that pytest deprecates."""


@pytest.fixture(scope="session")
def browser_context_args():
    return QUICK_CONTEXT


@pytest.fixture(scope="session")
def dist():
    if not (DIST / "index.html").exists():
        pytest.fail("dist/ is not built: run `python build.py`", pytrace=False)
    return DIST


@pytest.fixture(scope="session")
def serve():
    """Serves a folder until the tests end, and returns its address."""
    with ExitStack() as servers:

        def start(folder):
            handler = partial(SubPathHandler, directory=folder)
            server = servers.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
            threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}{SUB_PATH}"

        yield start


@pytest.fixture(scope="session")
def site(serve, dist):
    """The address of the built site. It ends in a slash."""
    return serve(dist)


@pytest.fixture
def context(context, request):
    """Fails the test on an uncaught error or a console error, unless it is `allow_page_errors`."""
    errors = []

    def note_console(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location['url']})")

    context.add_init_script(UNSEEN_AND_UNHEARD)
    context.on("console", note_console)
    context.on("weberror", lambda event: errors.append(event.error.stack or event.error.message))
    yield context
    if not request.node.get_closest_marker("allow_page_errors"):
        assert errors == []
