"""Run a learner's function under limits, and read its calls and moves."""
