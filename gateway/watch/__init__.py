"""What the operator learns without asking: metrics, alerts and logs."""
