import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from holdem_core.cli.main import main


def holdem(*arguments):
    """Runs the command, and gives its exit status, output and error output."""
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["holdem", *map(str, arguments)]),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as exit_,
    ):
        main()
    return exit_.value.code, out.getvalue(), err.getvalue()
