"""Digital twins of real people, simulated and scored against the humans."""
