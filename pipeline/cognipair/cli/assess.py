"""`cognipair assess`."""


def assess() -> None:
    raise NotImplementedError
