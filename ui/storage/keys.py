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
SEATING = f"{PREFIX}room:"
SEAT = f"{PREFIX}seat:"
FAREWELLS = f"{PREFIX}farewells"
SITE = f"{PREFIX}site"
PICTURE = f"{PREFIX}picture"
PLACE = f"{PREFIX}place"
DRAFTS = f"{PREFIX}drafts"
DRAFT = f"{PREFIX}draft:"
CAPACITY = f"{PREFIX}capacity"
PROBE = f"{PREFIX}probe"
DISPLAY = f"{PREFIX}display"
SOURCE = f"{PREFIX}source:"
PARTNER = f"{PREFIX}partner"
PICKS = f"{PREFIX}picks"

# What a save keeps beside its head.
PARTS = (ADVENTURES, NIGHT, JOURNAL)
# These have no stamp of their own. After a crash, they all come from whichever copy was written last.
SMALL = (MARKS, SEATING, SEAT, PLACE, DRAFT, PICKS, PARTNER)

# In this order, these make room before any of a campaign's history does.
DISPENSABLE = (PICTURE, PICKS, PLACE)


def campaign_in(key: str) -> str:
    """The id of the campaign that a key belongs to, if any."""
    return "".join(key.split(":")[2:3]) if key.startswith(PREFIX) else ""


def store(storage: Storage, key: str, text: str) -> bool:
    """Write something small, at the cost of the picture if need be. Return whether there was room."""
    for _ in range(2):
        with suppress(StorageFull):
            storage.set(key, text)
            return True
        storage.remove(PICTURE)
    return False
