"""The staff list, from the command line."""
