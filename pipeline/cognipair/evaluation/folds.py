"""Which waves are held out together. The twins and the reference models share these folds."""

from collections.abc import Iterable

# Leaves one wave out at a time on the Columbia study, and bounds the number of fits on larger cohorts.
MAX_FOLDS = 21


def assign_folds(waves: Iterable[int]) -> dict[int, int]:
    """The fold of each wave. Whatever serves a wave is fitted on the other folds."""
    return {wave: rank % MAX_FOLDS for rank, wave in enumerate(sorted({int(wave) for wave in waves}))}
