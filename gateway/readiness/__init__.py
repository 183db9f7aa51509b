"""Is an app ready to go live? Five lines and a stage, from evidence. None of it keeps an app from being served.

`examining.examine` gathers the evidence that takes time or a network. `assess` needs only the store.
"""

from .findings import Line, Readiness
from .judging import assess

__all__ = ["Line", "Readiness", "assess"]
