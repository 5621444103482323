"""The files in `templates/`. They never change, so code that reads them is still pure."""

from pathlib import Path

import yaml

TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # which leaves every value a string
_PACKAGE = Path(__file__).parent
# Inside the package once installed, beside it in a checkout.
TEMPLATES = next(p for p in (_PACKAGE / "templates", _PACKAGE.parent / "templates") if p.is_dir())


def files_in(folder: str, pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted((TEMPLATES / folder).glob(pattern))]


def file_in(folder: str, name: str) -> bytes:
    return (TEMPLATES / folder / name).read_bytes()


def folders() -> list[str]:
    return sorted(path.parent.name for path in TEMPLATES.glob("*/reading"))
