"""Gives the tests of this folder each pack under rules/."""

import pytest

from games.shipped import ROOTS, opened


@pytest.fixture(params=ROOTS, ids=lambda root: root.name)
def pack(request):
    return opened(request.param)
