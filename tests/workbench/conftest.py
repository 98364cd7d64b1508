import re
import signal
import subprocess
import sys

import pytest

from extractor.resources import EXAMPLES

JOBS = sorted((EXAMPLES / "larkfield" / "jobs").glob("*.html"), reverse=True)


@pytest.fixture
def serve(tmp_path):
    """Runs the real command in tmp_path, and returns the address that it prints."""
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "extractor", "serve", "--port", "0", *map(str, arguments)]
        # A job that a shell runs in the background inherits an ignored SIGINT.
        process = subprocess.Popen(
            command,
            cwd=tmp_path,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(process)
        return re.search(r"http://127\.0\.0\.1:\S+", process.stderr.readline())[0]

    def stop():
        while started:
            (process := started.pop()).send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=30)[1] and process.returncode == 0

    start.stop = stop
    yield start
    stop()


@pytest.fixture
def samples(tmp_path):
    """Pages of the example site, each with the name of a recruiter, for which the domain has no field."""
    paths = []
    for path, name in zip(JOBS, ["Ann Weir", "Bob Stone", "Cy Marsh", "Di Flint"], strict=False):
        text = path.read_text(encoding="utf-8").replace("</dl>", f'</dl><p class="ask">Ask <i>{name}</i></p>')
        paths.append(tmp_path / path.name)
        paths[-1].write_text(text, encoding="utf-8")
    return paths
