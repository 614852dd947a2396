"""A hand on each engine in Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 60
MOST_DECISIONS = 40
WAITING_DOCK = ".dock:not([data-waits-for=table]):has(.big.call:enabled)"


def need(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # stops its own background requests
    service = webdriver.FirefoxService(need("geckodriver"))
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def virtual_screen():
    command = [need("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    driver = need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    debian = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = need("MiniBrowser", *debian)
    options.add_argument("--automation")
    with virtual_screen() as display:
        service = webdriver.WebKitGTKService(driver, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


def wait_for(browser, selector):
    wait = WebDriverWait(browser, PATIENCE_SECONDS, poll_frequency=0.05)
    return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector), selector)


def play_hand(browser):
    """Checks and calls to the end, and returns the result as it is shown."""
    for _ in range(MOST_DECISIONS):
        if wait_for(browser, WAITING_DOCK).get_attribute("data-waits-for") == "next-hand":
            return wait_for(browser, ".outcome").get_attribute("textContent")
        wait_for(browser, ".big.call").click()
    raise AssertionError("the hand did not end")


# Selenium's WebKitGTK driver calls Selenium in a way that Selenium deprecates.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_each_engine_plays_the_same_hand(launch, serve, dist):
    results = {}
    with launch() as browser:
        for engine in ("fallback", "python"):
            site = serve(dist)  # a port of its own, or the saved table would resume
            browser.get(f"{site}?pace=instant&difficulty=easy&seed=1&seats=3&engine={engine}")
            wait_for(browser, f"html[data-engine={engine}]")
            results[engine] = play_hand(browser)
            wait_for(browser, f"html[data-engine={engine}]")
    assert "win" in results["python"]
    assert results["python"] == results["fallback"]
