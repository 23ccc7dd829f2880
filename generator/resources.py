"""Where the bundled games, templates and catalogues are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel carries them inside the package; a checkout keeps them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
TEMPLATES = BUNDLED / "templates"
