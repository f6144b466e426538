"""Prove claims about Cram and polyomino packings, with certificates that anyone can check.

>>> import cramcert
>>> cramcert.prove("nimber", piece="domino", board=(5, 7)).value
1

Each function runs the program of the same name, and its keywords are that program's flags.
"""

from ._commands import prove, prove_family, table, verify
from ._errors import Error, Rejected, Undecided, UsageError
from ._options import Limits, Options, Quantity, Shape
from ._result import Result
from ._table import Cell, Table
from ._values import Bounds, Case, Recurrence, Value

__all__ = [
    "Bounds",
    "Case",
    "Cell",
    "Error",
    "Limits",
    "Options",
    "Quantity",
    "Recurrence",
    "Rejected",
    "Result",
    "Shape",
    "Table",
    "Undecided",
    "UsageError",
    "Value",
    "prove",
    "prove_family",
    "table",
    "verify",
]
