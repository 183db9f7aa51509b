"""What can go wrong, by who has to hear of it."""


class AppError(Exception):
    """A fault in something the owner wrote. The text says what is wrong, where, and how to mend it."""


class Refusal(Exception):
    """Raised by a tool that did nothing. The text is meant for staff and goes to the chat."""


class Uncertain(Exception):
    """Raised by a tool that cannot tell whether its write happened. The text goes to the journal only."""
