"""The kinds of rule case that read enemies with their counts and notes."""

from base64 import b64decode

from engine.doubledown.enemies.statblocks import MAX_FILE_BYTES, read_paste
from engine.formats.text import check_size, read_text


def enemy_paste(case):
    return {
        "enemies": [
            {
                "name": group.block.name,
                "bonus": group.block.bonus,
                "health": group.block.health,
                "tags": [[tag.name, tag.level] for tag in group.block.tags],
                "count": group.count,
                "notes": group.block.notes,
            }
            for group in read_paste(case["text"]).groups
        ]
    }


def enemy_file(case):
    raw = b64decode(case["base64"])
    check_size(len(raw), MAX_FILE_BYTES)
    return enemy_paste({"text": read_text(raw, case.get("encoding"))})
