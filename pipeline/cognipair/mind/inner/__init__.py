"""A twin's inner life, after PSYA: layered feeling, needs, memory, and thought between tasks.

Apart from the PAD tables, which are published, every number in this package is chosen. None is fitted.
"""
