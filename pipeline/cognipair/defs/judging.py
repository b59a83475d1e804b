"""A model's ratings of the town's days."""

import dagster as dg

from cognipair.defs.launch import Launch
from cognipair.defs.metadata import raw_key
from cognipair.defs.stages import Events, idle, raw_assets


@raw_assets(["town_ratings"], "simulation", [raw_key("town_ticks"), raw_key("utterances")])
def judge_town(launch: dg.ResourceParam[Launch]) -> Events:
    """Have the study's judge, if it names one, rate each resident's day and episodes."""
    yield from idle([raw_key("town_ratings")])
