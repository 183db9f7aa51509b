"""Making a model from an app, judging it and keeping it."""
