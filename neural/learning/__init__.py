"""Learning from staff: the wording that they confirm, and the names that a manager gives to rows."""
