"""Loads a solution among the names that LeetCode provides, and finds its functions."""

from __future__ import annotations

import linecache
import os
import re
import sys
import traceback
import types
from typing import Any

from floodmark_codec import Refusal, show_list, show_other, show_tree

# In this order, so that later names win as they do on LeetCode: `pow` is the built-in.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
).split()
SORTED_NAMES = ("SortedList", "SortedDict", "SortedSet", "SortedKeyList", "sortedcontainers")
SHOWN_BY = {"ListNode": show_list, "TreeNode": show_tree, "Node": show_other}
# In 3.14 a call through `@cache` takes 1.5 KB, and endless recursion must stop within 512 MB.
RECURSION_LIMIT = 400_000 if sys.version_info < (3, 14) else 300_000
# The Python that brought each feature, and what an older one says on meeting it.
FEATURES = {
    (3, 9): r"'(cache|lcm|removeprefix|removesuffix)'|'type' object is not subscriptable",
    (3, 10): r"'(pairwise|bit_count)'|'Counter' .* 'total'|'key' .* (bisect|insort)|zip\(\) takes no keyword"
    r"|for \|: '(type|types.GenericAlias)'|^ +match .*:\n",
    (3, 11): r"'(cbrt|exp2|Self)'",
    (3, 12): r"'(batched|sumprod)'",
    (3, 14): r"'heap(ify|push|pop|pushpop|replace)_max'",
}
# `co_flags` has this bit for a function with `*args`.
TAKES_ANY = 0x04


def read_beside(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


def allow_deep_recursion() -> None:
    """Python 3.12 and 3.13 count calls through C, such as `@cache`, against a fixed limit.

    Nothing sets it, so it is raised in this thread's state, where it follows the limit just set.
    """
    sys.setrecursionlimit(RECURSION_LIMIT)
    if sys.implementation.name != "cpython" or sys.version_info[:2] not in ((3, 12), (3, 13)):
        return
    try:
        import ctypes
    except ImportError:
        return
    get_state = ctypes.PYFUNCTYPE(ctypes.POINTER(ctypes.c_int * 20))(("PyThreadState_Get", ctypes.pythonapi))
    state = get_state().contents
    if RECURSION_LIMIT in state[:-1]:
        state[state[:].index(RECURSION_LIMIT) + 1] = 1 << 30


def describe(error: BaseException) -> str:
    return "".join(traceback.format_exception_only(type(error), error)).rstrip()


def outdated(error: BaseException) -> Refusal | None:
    """The reply for an error that comes of a feature that is newer than this Python."""
    if not isinstance(error, (AttributeError, ImportError, NameError, SyntaxError, TypeError)):
        return None
    for (major, minor), sign in FEATURES.items():
        if sys.version_info < (major, minor) and re.search(sign, describe(error), re.MULTILINE):
            found = sys.version.split()[0]
            return Refusal("outdated", f"Python {major}.{minor} or later, and this is {found}: {error}")
    return None


def rejection(error: BaseException) -> Refusal:
    """The reply for a file that does not compile: the whole message, and the place with its own."""
    text = describe(error)
    if not isinstance(error, SyntaxError):
        return Refusal("rejected", text)
    return Refusal("rejected", [text, error.lineno, error.offset, f"{type(error).__name__}: {error.msg}"])


def load(name: str, folder: str, api: dict[str, Any]) -> types.ModuleType:
    source = read_beside("solution")
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    try:
        code = compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise outdated(error) or rejection(error) from None
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    exec("".join(f"from {each} import *\n" for each in MODULES) + f"import os, {', '.join(MODULES)}", names)
    exec(read_beside("provided"), names)
    # Arguments are made of these classes, even if the file declares its own.
    names["_fm_provided"] = dict(names)
    for class_name, show in SHOWN_BY.items():
        if class_name in names:
            names[class_name].__repr__ = show
    if any(word in source for word in SORTED_NAMES):
        try:
            exec("import sortedcontainers\nfrom sortedcontainers import *", names)
        except ImportError:
            pass  # It is missed only if the solution goes on to use it.
    names.update(api)
    sys.path.append(folder)
    allow_deep_recursion()
    exec(code, names)
    # A file may have its own stand-in, to run by itself.
    names.update(api)
    return module


def lookup(names: list[str], wanted: str) -> str | None:
    folded = wanted.replace("_", "").lower()
    alike = [name for name in names if name.replace("_", "").lower() == folded]
    return wanted if wanted in alike else next(iter(alike), None)


def takes_self(owner: Any, attribute: str) -> bool:
    if not isinstance(owner, type):
        return False
    declared = next(vars(base)[attribute] for base in owner.__mro__ if attribute in vars(base))
    return not isinstance(declared, staticmethod)


def find_function(file: str, owner: Any, name: str, count: int) -> str:
    """The attribute of `owner` that stands for `name`, once it is seen to take `count` arguments."""
    found = lookup(dir(owner), name)
    if found is None:
        raise Refusal("signature", f"{file} does not declare `{name}`")
    target = getattr(owner, found)
    if isinstance(target, types.FunctionType) and not hasattr(target, "__wrapped__"):
        code = target.__code__
        most = code.co_argcount - takes_self(owner, found)
        least = most - len(target.__defaults__ or ())
        if count < least or (count > most and not code.co_flags & TAKES_ANY):
            line, message = code.co_firstlineno, f"`{found}` takes {most} arguments, not {count}"
            raise Refusal("signature", [f"{file}:{line}: {message}", line, None, message])
    return found


def missing_package(error: BaseException) -> str | None:
    """The package whose absence caused `error`, unless a slip in a standard name did."""
    if isinstance(error, NameError) and "sortedcontainers" not in sys.modules:
        return "sortedcontainers" if any(f"'{name}'" in str(error) for name in SORTED_NAMES) else None
    if not isinstance(error, ModuleNotFoundError) or not error.name or "." in error.name:
        return None
    import difflib

    standard = getattr(sys, "stdlib_module_names", MODULES)
    return None if difflib.get_close_matches(error.name.lower(), standard, cutoff=0.85) else error.name


def how_to_install(package: str) -> str:
    """A system's own Python may have no pip, or refuse to let it install anything."""
    import importlib.util
    import shlex
    import sysconfig

    python = shlex.quote(sys.executable)
    is_managed = os.path.exists(os.path.join(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED"))
    if importlib.util.find_spec("pip") and (sys.prefix != sys.base_prefix or not is_managed):
        return f"if `{package}` is spelt right, run: {python} -m pip install {package}"
    own = ".venv/Scripts/python" if os.name == "nt" else ".venv/bin/python"
    return (
        f"if `{package}` is spelt right, run: {python} -m venv .venv && {own} -m pip install {package}\n"
        f'  then add `python = "{own}"` under [tools] in floodmark.toml, and run: floodmark trust'
    )
