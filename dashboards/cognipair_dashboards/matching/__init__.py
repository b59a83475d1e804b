"""What a match run hands out: a report for each person, and the organiser's schedule."""
