"""Where real CLIs meet the scripted model: only loopback, no environment, and none of the user's files."""

import os
import shutil
import sys
from pathlib import Path

import psutil

from skill.errors import SkillError

CHECKOUT = Path(__file__).resolve().parents[3]
SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/sys", "/opt/google", "/var/cache/fontconfig")
SETTINGS = ("alternatives", "chromium", "chromium.d", "fonts", "group", "hosts", "ld.so.cache", "passwd", "ssl/certs")


def is_offline() -> bool:
    """A new network namespace can also hold dormant tunnel devices, so this goes by which are up."""
    return all(name == "lo" or not state.isup for name, state in psutil.net_if_stats().items())


def sandboxed(command: list[str], writable: Path) -> list[str]:
    """`command` under bubblewrap. Its processes all end when it does."""
    bwrap, node = shutil.which("bwrap"), shutil.which("node")
    if not bwrap or not node:
        raise SkillError(f"{'node' if bwrap else 'bwrap'} is missing. The check needs Linux, bubblewrap and Node 22+.")
    node_folder = Path(node).resolve().parent
    node_files = [node_folder / "node", node_folder.parent / "lib"]
    visible = [*SYSTEM, *(f"/etc/{name}" for name in SETTINGS), sys.base_prefix, sys.prefix, *node_files, CHECKOUT]
    path = os.pathsep.join(map(str, (Path(sys.executable).parent, node_folder, "/usr/local/bin", "/usr/bin", "/bin")))
    return [
        *(bwrap, "--unshare-net", "--unshare-pid", "--unshare-ipc", "--die-with-parent", "--clearenv"),
        *("--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp", "--dir", "/tmp/home"),
        *(word for place in visible for word in ("--ro-bind-try", str(place), str(place))),
        *("--bind", str(writable), str(writable), "--chdir", str(CHECKOUT)),
        *("--setenv", "PATH", path, "--setenv", "HOME", "/tmp/home"),
        *command,
    ]
