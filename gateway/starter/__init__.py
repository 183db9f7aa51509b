"""The files that `bela init` copies."""
