"""Talking with a person: what a message means in its conversation, and the questions that wait for an answer."""
