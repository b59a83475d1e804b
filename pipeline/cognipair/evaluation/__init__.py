"""Fitting and resampling. The metrics themselves are defined in dbt."""
