import pytest

from packs import pack_files
from regelwerk.compiler.declare.declarations import declare
from regelwerk.compiler.load.documents import load_documents


@pytest.fixture
def read():
    """The declarations of a one-topic pack, and its problems."""

    def read(topic, more=None, house_rules=()):
        problems = []
        documents = load_documents(pack_files(topic, more=more), problems)
        return declare(documents, house_rules, problems), problems

    return read
