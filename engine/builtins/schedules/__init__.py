"""Schedules and reminders."""
