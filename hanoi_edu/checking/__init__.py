"""Judge a trace or an answer, and name the mistake."""
