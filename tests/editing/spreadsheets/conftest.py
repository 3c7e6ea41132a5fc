import pytest

from editing.spreadsheets.desk import Desk


@pytest.fixture
def desk(regelwerk):
    return Desk(regelwerk)
