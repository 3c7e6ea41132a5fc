import pytest

from sheet.desk import Desk


@pytest.fixture
def desk(regelwerk):
    return Desk(regelwerk)
