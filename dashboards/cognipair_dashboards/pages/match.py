"""The page of the match scenario."""

from cognipair_dashboards.blocks import Page

PAGE = Page("match", "Match", "", lambda run: [], scenario="match")
