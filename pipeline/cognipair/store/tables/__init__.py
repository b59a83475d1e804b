"""For each scenario: what its parts are called, the tables that a part holds, and the tables' rules."""

from cognipair.store.tables import (
    assessment,
    chat,
    common,
    discussion,
    experiment,
    interview,
    match,
    speed_dating,
    town,
    validation,
)

_SCENARIOS = {
    module.__name__.rpartition(".")[2]: module
    for module in (speed_dating, experiment, town, match, interview, discussion, assessment, chat)
}
PART_NAMES: dict[str, str] = {name: module.PART for name, module in _SCENARIOS.items()}
PART_TABLES: dict[str, tuple[str, ...]] = {name: module.TABLES for name, module in _SCENARIOS.items()}
RULES = (
    common.RULES
    | validation.RULES
    | {table: rules for module in _SCENARIOS.values() for table, rules in module.RULES.items()}
)
