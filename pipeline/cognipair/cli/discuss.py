"""`cognipair discuss`."""


def discuss() -> None:
    raise NotImplementedError
