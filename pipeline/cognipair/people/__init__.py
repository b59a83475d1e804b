"""Files to participants and profiles; synthetic cohorts."""
