"""A person's profile and evening, and their wave's matches. static/twins.js draws it."""

from cognipair_dashboards.blocks import Page
from cognipair_dashboards.waves import directory

PAGE = Page(
    "twins",
    "Twins and network",
    "Who matched with whom in a wave, and one person's evening beside their twin's.",
    directory,
    scripts=("wave.js", "network.js", "person.js", "twins.js"),
)
