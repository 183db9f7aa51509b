"""From a message to the calls that best explain all of its words."""
