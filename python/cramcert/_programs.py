"""Finds and runs the two programs."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn


def find(name: str) -> str:
    """Return the program that came in the wheel, or in a checkout the one on the PATH."""
    found = shutil.which(name, path=Path(__file__).with_name("bin")) or shutil.which(name)
    if found is None:
        raise FileNotFoundError(f"{name} is not in this package or on the PATH; install a wheel")
    return found


def run(
    name: str, arguments: Sequence[str], given: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    """Run a program on some standard input, whatever its exit code."""
    return subprocess.run([find(name), *arguments], input=given, capture_output=True, check=False)


def _become(name: str) -> NoReturn:
    program = find(name)
    if sys.platform == "win32":  # where exec would return to the shell at once
        sys.exit(subprocess.call([program, *sys.argv[1:]]))
    os.execv(program, [name, *sys.argv[1:]])


def cramcert() -> NoReturn:
    """The wheel's command of that name."""
    _become("cramcert")


def cramverify() -> NoReturn:
    """Likewise."""
    _become("cramverify")
