"""What a test needs that the guest's image lacks. Guest and host run one Debian release."""

import io
import re
import subprocess
import tarfile
from pathlib import Path

FETCH_DEBS = Path(__file__).resolve().parents[3] / "tools/fetch-debs"
FOLDER = "usr/lib/x86_64-linux-gnu"


def missing_libraries(image, files):
    """Maps guest paths to the host's copies of the shared libraries that any of the files link."""
    present = set((image / "libraries").read_text().split())
    # ldd fails over each file that is no program, and lists the rest.
    linked = subprocess.run(["ldd", *files], capture_output=True, text=True).stdout
    return {f"{FOLDER}/{name}": Path(path).resolve()
            for name, path in re.findall(r"^\t(\S+) => (/\S+)", linked, re.MULTILINE)
            if name not in present}


def missing_packages(image, *packages):
    """The .deb files that apt would fetch to install the packages, which are names or files."""
    names = subprocess.check_output([FETCH_DEBS, "amd64", image / "status", *packages], text=True)
    return [Path(name) for name in names.splitlines()]


def under_usr(path):
    """In the guest these folders are links, which unpacking must not replace."""
    return re.sub(r"^\./(?=(bin|sbin|lib|lib64)(/|$))", "./usr/", path)


def unpack_into(tar, deb):
    contents = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", deb])
    with tarfile.open(fileobj=io.BytesIO(contents)) as package:
        for member in package:
            data = package.extractfile(member) if member.isfile() else None
            member.name = under_usr(member.name)
            if member.islnk():
                member.linkname = under_usr(member.linkname)
            tar.addfile(member, data)
