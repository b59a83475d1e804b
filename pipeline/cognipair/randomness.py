"""Random streams that depend on what they are for, never on the order in which work is done."""

import hashlib
import random

import numpy as np


def _digest(keys: tuple[object, ...]) -> int:
    text = "\x1f".join(map(str, keys))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=16).digest())


def stream(*keys: object) -> random.Random:
    """A generator of single values, the same for the same keys in any process."""
    return random.Random(_digest(keys))


def array_stream(*keys: object) -> np.random.Generator:
    """A generator of arrays, the same for the same keys in any process."""
    return np.random.default_rng(_digest(keys))
