"""The page of the discussion scenario."""

from cognipair_dashboards.blocks import Page

PAGE = Page("discussion", "Discussion", "", lambda run: [], scenario="discussion")
