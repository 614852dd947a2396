import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_hands():
    if not os.environ.get("HOLDEM_HANDS"):
        pytest.skip("HOLDEM_HANDS does not name the folder of public hand histories")
    return Path(os.environ["HOLDEM_HANDS"])
