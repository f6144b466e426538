"""An exception for each exit code."""

from collections.abc import Sequence
from subprocess import CompletedProcess
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._result import Result
    from ._table import Table


class Error(Exception):
    """A run that did not prove all that was asked, with what it did find."""

    results: Sequence["Result"] = ()
    table: "Table | None" = None


class Rejected(Error):
    """Exit code 1: a certificate was rejected, or an expected value or a claim is false."""


class UsageError(Error, ValueError):
    """Exit code 2: the question has no meaning, or a file cannot be read or written."""


class Undecided(Error):
    """Exit code 3: a limit was reached. A result may hold bounds that are proved."""


def check(
    done: CompletedProcess[bytes], results: Sequence["Result"] = (), table: "Table | None" = None
) -> None:
    """Raise the exception for a run's exit code, with all that it said of the cause."""
    if done.returncode == 0:
        return
    lines = [str(result) for result in results if not result.verified]
    lines += done.stderr.decode(errors="replace").splitlines()
    kind = {1: Rejected, 2: UsageError, 3: Undecided}.get(done.returncode, Error)
    error = kind("\n".join(lines) or f"the program ended with the code {done.returncode}")
    error.results, error.table = results, table
    raise error
