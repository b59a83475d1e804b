"""What is kept in a home: cohorts, runs and the warehouse."""
