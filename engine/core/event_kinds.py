"""Every kind of event. Saves hold these words, so one that is renamed or removed needs a migration."""

from typing import Literal

# fmt: off
EventKind = Literal[
    # The campaign, its adventures and its journal
    "corrected", "overridden", "renamed", "settings_changed", "prepared", "scene_played", "read_aloud", "met",
    "noted", "note_changed", "note_edited", "recap_edited", "night_changed", "thread_changed",
    "thread_closed", "handed_out",
    # Heroes
    "hero_added", "status_changed", "erased", "sheet_written", "rested", "night_started", "night_ended",
    "experience_given", "tag_gained", "tag_levelled", "tag_named", "tag_exhausted", "tag_recovered",
    "tag_used_up", "stressed", "recovered", "went_out", "died", "corrupted",
    # Enemies and action scenes
    "enemy_added", "library_changed", "marked", "damaged", "defeated", "removed", "scene_started",
    "scene_ended", "side_added", "side_removed", "joined", "left", "passed", "refreshed",
    # Clocks, places and conditions
    "clock_set", "clock_ticked", "clock_filled", "clock_removed", "place_added", "moved", "condition_set",
    "condition_ended",
    # Rolls
    "rolled", "answered", "tied", "landed", "stood", "called_off", "settled", "won", "lost", "lapsed",
    "story_changed", "tension_built", "tension_spent", "dice_rolled", "asked", "request_ended",
    # Scene checks
    "check_started", "check_ended", "stakes_set", "raise_offered", "raise_accepted", "raise_declined", "cast",
    "role_taken", "led", "stance_used", "fate_spent", "recapped",
]
# fmt: on
