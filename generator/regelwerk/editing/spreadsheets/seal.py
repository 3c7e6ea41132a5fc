"""Tells a file that is just as it was exported from one that anybody has saved since.

The archive's comment, which ends the file, holds the digest of all that stands before it.
"""

from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

_LENGTH = 64


def sealed(content: bytes) -> bytes:
    with ZipFile(buffer := BytesIO(content), "a") as archive:
        archive.comment = bytes(_LENGTH)
    body = buffer.getvalue()[:-_LENGTH]
    return body + _digest(body)


def is_sealed(content: bytes) -> bool:
    return content[-_LENGTH:] == _digest(content[:-_LENGTH])


def _digest(body: bytes) -> bytes:
    return sha256(body).hexdigest().encode()
