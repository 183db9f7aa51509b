"""Talking to an app on standard input and output."""
