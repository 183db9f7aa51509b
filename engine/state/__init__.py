"""What is kept: the store interface, its in-memory default, the journal and the staff list."""
