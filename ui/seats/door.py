"""The one link for the whole group. It only lets a phone ask for a seat."""

import os
from base64 import urlsafe_b64encode
from dataclasses import dataclass


@dataclass(frozen=True)
class Door:
    """`key` and `public` are the GM's X25519 pair. `shown` is the link, while displays show its code."""

    key: str
    public: str
    secret: str
    shown: str = ""
    was_used: bool = False


def new_secret(size: int = 16) -> str:
    return in_base64(os.urandom(size))


def in_base64(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")
