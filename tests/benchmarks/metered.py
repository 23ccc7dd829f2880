"""Runs `rulebinder` with one job, and prints as JSON its CPU time, WeasyPrint's share of it, and its peak memory."""

import json
import resource
import sys
from contextlib import redirect_stdout
from time import process_time

import weasyprint

from generator.cli.main import rulebinder

inside = [process_time()]


def metered(function):
    def run(*arguments, **options):
        start = process_time()
        try:
            return function(*arguments, **options)
        finally:
            inside.append(process_time() - start)

    return run


if __name__ == "__main__":
    weasyprint.HTML.__init__ = metered(weasyprint.HTML.__init__)
    weasyprint.HTML.render = metered(weasyprint.HTML.render)
    weasyprint.Document.write_pdf = metered(weasyprint.Document.write_pdf)
    with redirect_stdout(sys.stderr):
        failed = rulebinder([*sys.argv[1:], "--jobs", "1"], standalone_mode=False)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(json.dumps({"cpu": process_time(), "weasyprint": sum(inside), "megabytes": megabytes}))
    sys.exit(failed)
