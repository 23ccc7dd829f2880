"""Start-up, checking, previewing and building, against importing and running WeasyPrint, and against Typst."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from time import perf_counter, process_time, sleep

import click
import pypdfium2

from generator.source.fonts import our_faces
from tests.benchmarks.timing import ROOT, best_times, command, report

GAME = "smocza-krew"
EVERYTHING = ("--lang", "all")


def rulebinder(project, *arguments):
    return command(sys.executable, "-m", "generator", "--project", project, *arguments)


def metered(project, *arguments):
    call = [sys.executable, "-m", "tests.benchmarks.metered", "--project", project, "build", *arguments]
    result = subprocess.run(call, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(result.stderr)
    return json.loads(result.stdout) | {"printed": re.findall(r"^\[.*\] (.*)", result.stderr, re.MULTILINE)}


def edit(project, game, edits=count()):  # noqa: B008
    """Changes the title of the game's first rule, and gives a function that undoes it."""
    path = next(
        path for path in sorted((project / "content" / game).glob("*.yaml")) if "- rule:" in path.read_text("utf-8")
    )
    text = path.read_text("utf-8")
    path.write_text(
        re.sub(r"(- rule: .*\n(?: *#.*\n)* *title: ).*", rf"\g<1>Title {next(edits)}", text, count=1), "utf-8"
    )
    return lambda: path.write_text(text, "utf-8")


@contextmanager
def previewing(project, game):
    """Runs `preview`, and gives a task that saves an edit and waits for the new page."""
    out = project / f"preview-{game}"
    call = [sys.executable, "-u", "-m", "generator", "--project", project, "preview", game, "--out", out]
    with subprocess.Popen(call, cwd=ROOT, stdout=subprocess.PIPE) as server:

        def save():
            before = page.stat().st_mtime_ns
            edit(project, game)
            while page.stat().st_mtime_ns == before:
                sleep(0.005)

        try:
            server.stdout.readline()
            [page] = out.glob(f"{game}/*/reference.html")
            # It starts to watch just after it prints its address.
            sleep(1)
            yield save
        finally:
            server.send_signal(signal.SIGINT)


def against_import(tasks, runs):
    """Each task is a function and its target in W."""
    timed = {name: task for name, (task, _) in tasks.items()}
    best = best_times({"W": command(sys.executable, "-c", "import weasyprint"), **timed}, runs)
    for name, (_, target) in tasks.items():
        report(f"{name} / W", best[name] / best["W"], target)


def enlarge(project, times):
    """Repeats the game's chapters under new ids."""
    folder = project / "content" / GAME
    texts = [path.read_text("utf-8") for path in sorted(folder.glob("[0-9]*.yaml"))]
    for copy in range(1, times):
        for number, text in enumerate(texts):
            chapters = text[text.index("chapters:") :]
            renamed = re.sub(
                r"(?m)^( *- (?:chapter|rule|example|claim|ruling|contradiction|erratum|gap): \S+)",
                rf"\1-{copy}",
                chapters,
            )
            (folder / f"copy-{copy}-{number}.yaml").write_text(renamed, "utf-8")


def typst_cpu(rulebook, folder):
    """Typst sets the book's words as plain hyphenated paragraphs, with none of its tables and boxes."""
    import typst

    pages = (" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(rulebook))
    source = folder / "book.typ"
    paragraphs = "\n\n".join(f"#{json.dumps(re.sub('[^ -~ -ӿ]', ' ', page), ensure_ascii=False)}" for page in pages)
    source.write_text(
        '#set text(font: "IBM Plex Serif", size: 9.6pt, lang: "pl", hyphenate: true)\n' + paragraphs, "utf-8"
    )
    start = process_time()
    typst.compile(str(source), font_paths=[str(our_faces()[0].path.parent)], ignore_system_fonts=True)
    return process_time() - start


def measure_building(project, runs):
    before, start = os.times(), perf_counter()
    rulebinder(project, "build", *EVERYTHING)()
    wall, after = perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"{'cold build':<32}{wall:8.1f} s wall, {cpu:.1f} s CPU")
    report("cold build, wall / CPU", wall / cpu, 0.65)
    cold = metered(project, *EVERYTHING, "--out", project / "cold")
    report("cold build / WeasyPrint", cold["cpu"] / cold["weasyprint"], 1.3)

    unchanged = rulebinder(project, "build", *EVERYTHING)
    against_import({"--help": (rulebinder(project, "--help"), 0.4), "nothing changed": (unchanged, 1)}, runs)

    rulebinder(project, "build")()
    edit(project, GAME)
    edited = metered(project)
    print(f"One rule edited prints: {', '.join(edited['printed'])}")
    report("one rule edited / WeasyPrint", edited["cpu"] / edited["weasyprint"], 1.3)


def measure_checking(project, runs):
    check = rulebinder(project, "check")

    def first():
        shutil.rmtree(project / "cache", ignore_errors=True)
        check()

    def edited():
        undo = edit(project, GAME)
        check()
        # Its translations are now behind, and a game with a warning is checked every time.
        undo()

    tasks = {"check, empty cache": first, "check, nothing changed": check, "check, one rule edited": edited}
    against_import({name: (task, 4) for name, task in tasks.items()}, runs)


def measure_preview(project, runs):
    with previewing(project, GAME) as save:
        # Each save starts a printing in the background, which would slow the yardstick.
        refresh = best_times({"preview": save}, runs)["preview"]
    yardstick = best_times({"W": command(sys.executable, "-c", "import weasyprint")}, runs)["W"]
    report("preview / W", refresh / yardstick, 1)


def measure_size(project, runs):
    single = metered(project, GAME, "--only", "rulebook", "--out", project / "single")
    if find_spec("typst"):
        typst = typst_cpu(project / "single" / GAME / "pl/rulebook.pdf", project)
        print(
            f"{'one rulebook / Typst':<32}{single['cpu'] / len(single['printed']) / typst:8.0f}    (Typst: {typst:.2f} s CPU)"
        )
    else:
        print("Install the `typst` package to compare with Typst.")
    enlarge(project, 10)
    large = metered(project, GAME, "--only", "rulebook", "--out", project / "large")
    report("ten times the book, CPU", large["cpu"] / single["cpu"], 12)
    report("ten times the book, MB", large["megabytes"], 800)


PARTS = {"building": measure_building, "checking": measure_checking, "preview": measure_preview, "size": measure_size}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--runs", type=click.IntRange(1), default=5, show_default=True, help="For the quick measurements.")
def main(parts, runs):
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            project = Path(folder).resolve()
            os.environ["RULEBINDER_CACHE"] = str(project / "cache")
            for name in ("content", "locales"):
                shutil.copytree(ROOT / name, project / name)
            PARTS[part](project, runs)


if __name__ == "__main__":
    main()
