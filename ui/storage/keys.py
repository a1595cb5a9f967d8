"""The keys in storage, and which of them give way when it is full."""

from contextlib import suppress

from ui.platform.device import Storage, StorageFull

PREFIX = "table-stakes:"
SAVE = f"{PREFIX}save:"
BACKUP = f"{PREFIX}backup:"
JOURNAL = f"{PREFIX}journal:"
NIGHT = f"{PREFIX}night:"
ADVENTURES = f"{PREFIX}adventures:"
MARKS = f"{PREFIX}marks:"
ROOM = f"{PREFIX}room:"
SEAT = f"{PREFIX}seat:"
SITE = f"{PREFIX}site"
PICTURE = f"{PREFIX}picture"
PLACE = f"{PREFIX}place"
DRAFTS = f"{PREFIX}drafts"
DISPLAY = f"{PREFIX}display"
PICKS = f"{PREFIX}picks"

# What browsers give a whole origin, at the least.
BUDGET = 2_500_000

# In this order, these make room before any of a campaign's history does.
DISPENSABLE = (PICTURE, PICKS, DRAFTS, PLACE)


def store(storage: Storage, key: str, text: str) -> bool:
    """Write something small, at the cost of the picture if need be. Return whether there was room."""
    for _ in range(2):
        with suppress(StorageFull):
            storage.set(key, text)
            return True
        storage.remove(PICTURE)
    return False
