"""Pure functions from positions, traces and counts to pictures."""
