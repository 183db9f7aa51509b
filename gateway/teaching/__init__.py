"""Teaching an app and testing what it understands: the memory file, retraining and labelled messages."""
