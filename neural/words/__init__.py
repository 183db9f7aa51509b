"""What words mean: in general, and to the tools of one app."""
