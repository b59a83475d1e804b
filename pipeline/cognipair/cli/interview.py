"""`cognipair interview`."""


def interview() -> None:
    raise NotImplementedError
