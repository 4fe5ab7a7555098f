"""The exceptions, which a traceback shows under the package's own name."""


class Error(ValueError):
    """Bad input. The message names the cause."""

    __module__ = "zugzwang"


class WrongTypeError(Error, TypeError):
    """Bad input of the wrong type."""

    __module__ = "zugzwang"


class LimitError(Error):
    """Input past a limit of size or memory.

    After a search for a cop number, `at_least` is the number of cops already proved necessary.
    """

    __module__ = "zugzwang"

    def __init__(self, message: str, at_least: int | None = None) -> None:
        super().__init__(message)
        self.at_least = at_least
