"""The one exception that users are meant to read."""


class CognipairError(Exception):
    """Something the user can put right. The message names the file, the place and the cure."""
