"""The features with which a team is run from the chat."""

from . import grouping, history, notes, pausing, scheduling, shortcuts, speaking, staffing, undoing

FEATURES = tuple(
    module.FEATURE for module in (history, undoing, staffing, speaking, grouping, pausing, shortcuts, scheduling, notes)
)
"""Of the last three, each has a command that may take any message. They are asked in this order."""
