import os
import shutil

import pytest
from hypothesis import settings

from tests.support import Sample

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture
def sample(tmp_path):
    return Sample(tmp_path / "project")


@pytest.fixture
def program():
    """Finds a program. Without it a test skips on a user's machine, and fails in CI."""

    def find(name):
        if not shutil.which(name):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return name

    return find
