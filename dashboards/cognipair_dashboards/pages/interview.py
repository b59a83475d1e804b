"""The page of the interview scenario."""

from cognipair_dashboards.blocks import Page

PAGE = Page("interview", "Interview", "", lambda run: [], scenario="interview")
