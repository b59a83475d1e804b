"""A study: a cohort, arms, replicates and a seed. One model serves the file, the flags and the launchpad."""

from cognipair.study.arms import flatten
from cognipair.study.model import NAMED_SOURCES, SECTIONS, Study
from cognipair.study.reading import parse_study, read_study

__all__ = ["NAMED_SOURCES", "SECTIONS", "Study", "flatten", "parse_study", "read_study"]
