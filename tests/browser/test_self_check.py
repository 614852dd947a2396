import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("query", "engine", "workers"),
    [
        ("engine=fallback", "TypeScript", "0 running, of at most 0: the address turns Python off"),
        ("workers=1", "CPython", "1 running, of at most 1: the address asks for this many"),
    ],
)
def test_the_self_check_passes_on_each_engine(page, site, query, engine, workers):
    page.goto(f"{site}?{query}#/settings")
    page.get_by_role("link", name="Check this device").click()
    expect(page.locator(".self-check dl")).to_contain_text(engine)
    expect(page.locator(".self-check dl")).to_contain_text(workers)
    expect(page.locator(".self-check output")).to_contain_text("Passed")


def test_the_self_check_shows_a_wrong_answer(page, site):
    def miscall(route):
        route.fulfill(
            body=route.fetch().text().replace("is not legal", "is illegal"),
            content_type="text/javascript",
        )

    page.context.route("**/fallback.worker-*.js", miscall)
    page.goto(f"{site}?engine=fallback#/self-check")
    expect(page.locator(".self-check output")).to_contain_text("Failed")
    expect(page.locator(".self-check pre")).to_contain_text("answer.error.message differs")
