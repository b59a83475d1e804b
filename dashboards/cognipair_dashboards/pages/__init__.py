"""The pages, in the order of the navigation. A new page is a module with a `PAGE`, listed here."""

from cognipair_dashboards.pages import (
    audit,
    cognition,
    evolution,
    experiments,
    explorer,
    fidelity,
    overview,
    runs,
    town,
    twins,
)

_DATING = (overview, fidelity, evolution, cognition, explorer, twins, audit, runs)
PAGES = [module.PAGE for module in (*_DATING, experiments, town)]
