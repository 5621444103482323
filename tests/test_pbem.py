"""The house itself: what can be found by its name."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "pbem").rglob("*.py"))
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_each_test_file_is_named_for_a_module_or_for_its_package():
    strays = []
    for path in (ROOT / "tests").rglob("test_*.py"):
        package = ROOT / "pbem" / path.parent.relative_to(ROOT / "tests")
        names = [package.name, *(module.stem for module in package.glob("*.py"))]
        is_named = any(f"{path.stem}_".startswith(f"test_{name}_") for name in names)
        if not (package.is_dir() and is_named) and package.name != "promises":
            strays.append(path)
    assert strays == []
