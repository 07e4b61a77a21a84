"""Stands in for the module that it is named after, which the original judge lacks. It notes the import,
and gives way to the real module. Where there is none, the import still works, and only using it fails.
"""

import contextlib
import importlib
import importlib.machinery
import os
import sys
import types
from typing import NoReturn, Optional


class Missing(types.ModuleType):
    """A module that is not installed, or anything in it."""

    def __getattr__(self, name: str) -> object:
        if name in ("__path__", "__all__"):
            return []
        if name.startswith("__"):
            raise AttributeError(name)
        return Missing(self.__name__)

    def __call__(self, *arguments: object, **keywords: object) -> NoReturn:
        raise ModuleNotFoundError(f"No module named {self.__name__!r}")


class MissingFinder:
    def __init__(self, package: str) -> None:
        self.package = package

    def find_spec(self, name: str, *_: object) -> Optional[importlib.machinery.ModuleSpec]:
        is_ours = name.split(".")[0] == self.package
        return importlib.machinery.ModuleSpec(name, self) if is_ours else None  # type: ignore[arg-type]

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> Missing:
        return Missing(spec.name)

    def exec_module(self, module: types.ModuleType) -> None:
        pass


def give_way(name: str) -> None:
    with contextlib.suppress(OSError), open("dev/missed-modules", "a", encoding="utf-8") as file:
        print(name, file=file)
    folders = sys.path[:]
    own_folder = os.path.realpath(os.path.dirname(__file__))
    sys.path[:] = [folder for folder in folders if os.path.realpath(folder) != own_folder]
    sys.modules[f"gridkit_stand_in_{name}"] = sys.modules.pop(name)
    try:
        importlib.import_module(name)
    except ImportError:
        sys.meta_path.insert(0, MissingFinder(name))
        importlib.import_module(name)
    finally:
        sys.path[:] = folders


give_way(__name__)
