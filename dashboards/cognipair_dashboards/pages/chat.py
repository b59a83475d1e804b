"""The page of the chat scenario."""

from cognipair_dashboards.blocks import Page

PAGE = Page("chat", "Chat", "", lambda run: [], scenario="chat")
