"""Static Plotly pages, made from the warehouse alone."""

from cognipair_dashboards.site import build_site

__all__ = ["build_site"]
