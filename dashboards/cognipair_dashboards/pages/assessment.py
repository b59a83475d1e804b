"""The page of the assessment scenario."""

from cognipair_dashboards.blocks import Page

PAGE = Page("assessment", "Assessment", "", lambda run: [], scenario="assessment")
