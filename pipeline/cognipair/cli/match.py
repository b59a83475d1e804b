"""`cognipair match`."""


def match() -> None:
    raise NotImplementedError
