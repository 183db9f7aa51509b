"""Two small models that learn from labelled tokens with numpy alone, and know nothing of apps."""

from .intents import IntentModel
from .tagger import SlotTagger

__all__ = ["IntentModel", "SlotTagger"]
