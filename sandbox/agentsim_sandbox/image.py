"""The worker's image: built on first use, and keyed by what goes into it."""

import compileall
import hashlib
import importlib.util
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath
from typing import IO

import docker
from docker.errors import DockerException, ImageNotFound

from agentsim_sandbox.protocol import SandboxError

REPOSITORY = "agentsim-sandbox"
_BASE_VARIABLE = "AGENTSIM_BASE_IMAGE"
_DOCKERFILE = Path(__file__).with_name("Dockerfile")
_OWN_PACKAGES = ("agentsim_tools", "agentsim_sandbox")
_DEPENDENCIES = ("pydantic", "pydantic_core", "annotated_types", "typing_extensions", "typing_inspection")
_UNWANTED = re.compile(
    r"(^|/)(site-packages|dist-packages|test|idlelib|tkinter|turtledemo|ensurepip|lib2to3|config-[^/]*)/"
    r"|\.opt-\d\.pyc$|\.a$|_tkinter|(site|user)customize"
)
_ENVIRONMENT = (
    "PATH=/opt/python/bin",
    "PYTHONHOME=/opt/python",
    "PYTHONPATH=/opt/agentsim",
    "LD_LIBRARY_PATH=/opt/lib",
)


def ensure_image(client: docker.DockerClient, say: Callable[[str], None]) -> str:
    base = os.environ.get(_BASE_VARIABLE, "")
    tag = _content_key(base)
    try:
        if not has_image(client):
            say("Building the sandbox image. This happens once.")
            with tempfile.TemporaryFile() as archive:
                if sys.platform == "linux" and not base:
                    _assemble(client, archive, tag)
                else:
                    _build(client, archive, tag, base)
            client.images.get(f"{REPOSITORY}:{tag}")
    except (DockerException, OSError) as error:
        raise SandboxError(f"The sandbox image could not be built: {error}") from error
    return f"{REPOSITORY}:{tag}"


def has_image(client: docker.DockerClient) -> bool:
    with suppress(ImageNotFound):
        return bool(client.images.get(f"{REPOSITORY}:{_content_key(os.environ.get(_BASE_VARIABLE, ''))}"))
    return False


@cache
def _content_key(base: str) -> str:
    digest = hashlib.sha256((base or f"{sys.version} {sys.base_prefix}").encode())
    # Importing pydantic to ask for its version would hold up the first container.
    digest.update(_origin_of("pydantic").with_name("version.py").read_bytes())
    for name, path in _package_files(_OWN_PACKAGES):
        if path.suffix != ".pyc":
            digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _build(client: docker.DockerClient, archive: IO[bytes], tag: str, base: str) -> None:
    from pydantic import VERSION

    files = {f"packages/{name}": path for name, path in _package_files(_OWN_PACKAGES) if path.suffix != ".pyc"}
    _write_tar(archive, files | {"Dockerfile": _DOCKERFILE})
    arguments = {"PYDANTIC": f"pydantic=={VERSION}"} | ({"BASE": base} if base else {})
    client.images.build(
        fileobj=archive, custom_context=True, tag=f"{REPOSITORY}:{tag}", buildargs=arguments, rm=True, forcerm=True
    )


def _assemble(client: docker.DockerClient, archive: IO[bytes], tag: str) -> None:
    """Copy this interpreter, its standard library and its shared libraries, so that no registry is needed."""
    packages = (*_OWN_PACKAGES, *_DEPENDENCIES)
    # The image is read-only, so anything not compiled now is compiled again by every container.
    for _, path in _package_files(packages):
        if path.suffix == ".py":
            compileall.compile_file(path, quiet=2)
    standard = Path(sysconfig.get_path("stdlib"))
    home = f"opt/python/{sys.platlibdir}/{standard.name}"
    files = {"opt/python/bin/python": Path(sys.executable).resolve()}
    files |= {f"{home}/{name}": path for name, path in _files_under(standard, standard)}
    files |= {f"opt/agentsim/{name}": path for name, path in _package_files(packages)}
    files |= _shared_libraries([path for name, path in files.items() if name.endswith((".so", "/bin/python"))])
    _write_tar(archive, files)
    # Podman would read several variables on one line as one.
    changes = [*(f"ENV {each}" for each in _ENVIRONMENT), "LABEL agentsim=image", "USER 65534:65534"]
    client.api.import_image_from_data(archive, repository=REPOSITORY, tag=tag, changes=changes)


def _package_files(packages: tuple[str, ...]) -> Iterator[tuple[str, Path]]:
    for package in packages:
        origin = _origin_of(package)
        if origin.name == "__init__.py":
            yield from _files_under(origin.parent, origin.parents[1])
        else:
            yield origin.name, origin
            yield from ((f"__pycache__/{p.name}", p) for p in origin.parent.glob(f"__pycache__/{package}.*.pyc"))


def _origin_of(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin, package
    return Path(spec.origin)


def _files_under(folder: Path, root: Path) -> Iterator[tuple[str, Path]]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not _UNWANTED.search(f"{name}/"))
        for path in (Path(parent, name) for name in sorted(names) if not _UNWANTED.search(name)):
            if path.is_file():
                yield path.relative_to(root).as_posix(), path


def _shared_libraries(binaries: list[Path]) -> dict[str, Path]:
    listing = subprocess.run(["ldd", *binaries], capture_output=True, text=True, check=False).stdout
    found = {}
    for name, path in re.findall(r"^\s+(?:(\S+) => )?(/.+?) \(0x", listing, re.MULTILINE):
        # The loader is named by its full path, and must stay there.
        wanted = name or path
        is_loader = PurePosixPath(wanted).name.startswith("ld")
        found[wanted.lstrip("/") if is_loader and "/" in wanted else f"opt/lib/{Path(wanted).name}"] = Path(path)
        if not is_loader and not name:
            # Named relative to the interpreter, as in the builds that uv installs.
            found[f"opt/python/lib/{Path(path).name}"] = Path(path)
    return found


def _write_tar(archive: IO[bytes], files: dict[str, Path]) -> None:
    folders = {str(parent) for name in files for parent in PurePosixPath(name).parents} - {"."}
    with tarfile.open(fileobj=archive, mode="w") as tar:
        # The scratch mount takes its mode from the folder that it covers.
        for name in sorted({*folders, "tmp"}):
            entry = tarfile.TarInfo(name)
            entry.type, entry.mode = tarfile.DIRTYPE, 0o1777 if name == "tmp" else 0o755
            tar.addfile(entry)
        for name, path in files.items():
            entry, status = tarfile.TarInfo(name), path.stat()
            # Compiled files are valid only while their source keeps its time.
            entry.size, entry.mtime, entry.mode = status.st_size, int(status.st_mtime), 0o755
            with path.open("rb") as content:
                tar.addfile(entry, content)
    archive.seek(0)
