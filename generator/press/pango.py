"""WeasyPrint needs the system's Pango. Run as a module, this installs it if it may, or says how to."""

import io
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout

from generator.diagnostics.findings import WrongCall

_LINUX = {
    "apt-get": "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "dnf install -y pango",
    "pacman": "pacman -S --noconfirm pango",
    "zypper": "zypper install -y libpango-1_0-0",
    "apk": "apk add pango",
}


def install_command(platform: str = sys.platform) -> str:
    if platform == "darwin":
        return "brew install pango"
    if platform == "win32":
        return (
            "pacman -S mingw-w64-ucrt-x86_64-pango   (in MSYS2; then set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin)"
        )
    return "sudo " + next((command for tool, command in _LINUX.items() if shutil.which(tool)), _LINUX["apt-get"])


def require_pango() -> None:
    try:
        # Without Pango the import prints a banner before it fails.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            import weasyprint  # noqa: F401
    except OSError:
        raise WrongCall(f"Printing needs the Pango library. Install it with:\n  {install_command()}") from None


def _install() -> bool:
    """Never asks for a password."""
    command = install_command().split()
    elevate: list[str] = []
    if command[0] == "sudo":
        command, elevate = command[1:], [] if os.geteuid() == 0 else ["sudo", "-n"]
    if sys.platform == "win32" or not shutil.which(command[0]) or (elevate and not shutil.which("sudo")):
        return False
    if command[0] == "apt-get":
        subprocess.run([*elevate, "apt-get", "update"], capture_output=True, check=False)
    return subprocess.run([*elevate, *command], capture_output=True, check=False).returncode == 0


if __name__ == "__main__":
    try:
        require_pango()
    except WrongCall as advice:
        sys.exit(0 if _install() else str(advice))
