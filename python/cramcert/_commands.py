"""The functions that run the programs."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import CompletedProcess
from typing import TYPE_CHECKING, Any

from . import _errors, _options, _programs, _result, _table
from ._options import File, Limits, Options, Quantity

if TYPE_CHECKING:
    from typing_extensions import Unpack


def _lines(done: CompletedProcess[bytes]) -> list[Any]:
    return [json.loads(line) for line in done.stdout.splitlines()]


def _prove(words: list[str], output: File | None, family: str | None = None) -> _result.Result:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "certificate.yaml") if output is None else Path(output)
        if family is not None:
            words = [*words, str(Path(folder, "claim.family"))]
            Path(words[-1]).write_text(family, encoding="utf-8")
        flags = _options.flags({"json": True, "output": path})
        done = _programs.run("cramcert", ["prove", *words, *flags])
        lines = _lines(done)
        results = []
        for line in lines:
            if "sha256" not in line and line["verdict"] == "verified":  # a term of a recurrence
                line |= {key: lines[0][key] for key in ("file", "sha256")}
            held = Path(line["file"]).read_bytes() if output is None and "sha256" in line else None
            results.append(_result.read(line, proved=True, held=held))
            if "counterexample" in line:
                shown = Path(line["counterexample"])
                results += verify(shown.read_bytes() if output is None else shown)
        if path.is_dir() and results:
            raise _errors.UsageError(f"{path} now has the certificates of several games; use table")
    _errors.check(done, results)
    return results[-1]


def prove(
    quantity: Quantity, *, output: File | None = None, **options: Unpack[Options]
) -> _result.Result:
    """Prove and verify a quantity of one game. Without an output, the result holds the certificate.

    >>> prove("count", piece="domino", board=(8, 8)).value
    12988816
    """
    return _prove([quantity, *_options.flags(options)], output)


def prove_family(
    text: str, *, output: File | None = None, **limits: Unpack[Limits]
) -> _result.Result:
    """Prove the claim in the text of a family file, for all values of its parameters."""
    return _prove(["family", *_options.flags(limits)], output, text)


def verify(certificate: File | bytes, **limits: Unpack[Limits]) -> list[_result.Result]:
    """Check a file, each certificate in a folder, or some bytes, with the verifier alone."""
    path, held = ("-", certificate) if isinstance(certificate, bytes) else (Path(certificate), None)
    words = ["--json", *_options.flags(limits), _options.text(path)]
    done = _programs.run("cramverify", words, held or b"")
    results = [_result.read(line, held=held) for line in _lines(done)]
    _errors.check(done, results)
    return results


def table(
    quantity: Quantity | Sequence[Quantity],
    ranges: Mapping[str, range | str] | None = None,
    *,
    where: Sequence[str] = (),
    save: File | None = None,
    **options: Unpack[Options],
) -> _table.Table:
    """Prove the values for some ranges of parameters. The folder save keeps their certificates.

    >>> table("nimber", {"n": range(1, 6)}, piece="domino", board="n x 1")[4]
    2
    """
    ranges = ranges or {}
    words = ["table", quantity if isinstance(quantity, str) else ",".join(quantity), "--json"]
    words += _options.ranges(ranges) + _options.flags({"where": where, "save": save, **options})
    done = _programs.run("cramcert", words)
    found = [_table.read(one, list(ranges)) for line in _lines(done) for one in line["tables"]]
    _errors.check(done, table=found[0] if found else None)
    (only,) = found
    return only
