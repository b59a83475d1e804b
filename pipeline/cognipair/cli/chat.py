"""`cognipair chat`."""


def chat() -> None:
    raise NotImplementedError
