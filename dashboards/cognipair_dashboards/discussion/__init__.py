"""A discussion's meetings: their rows, their charts and their minutes."""
