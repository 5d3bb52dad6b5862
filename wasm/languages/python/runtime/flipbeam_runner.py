"""Runs a program many times in one interpreter, each time as if it were alone."""

import ast
import atexit
import builtins
import gc
import json
import os
import sys
import threading
import time
import types
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

import flipbeam_files as files
import flipbeam_host as host
from flipbeam_stopping import NAME, Stopped, Stopper

# Some judges have these. A name that is on no judge is the program's own error.
JUDGES_PACKAGES = {"numpy", "scipy", "pandas", "networkx", "numba", "sympy", "__pypy__", "pypyjit"}
# Building a large table would otherwise spend most of its time looking for garbage.
ALLOCATIONS_BETWEEN_COLLECTIONS = 2_000_000
# The most calls that the recorder makes on top of a program's own.
HOOKS_DEPTH = 20

at_exit: list[Callable[[], object]] = []
finish = host.finish


@dataclass
class Program:
    source: str
    code: types.CodeType
    before: types.CodeType
    after: types.CodeType
    is_function: bool


program: Program


def leave(status: object = None) -> NoReturn:
    raise SystemExit(status)


def register(work: Callable[..., object], *given: object) -> Callable[..., object]:
    at_exit.append(lambda: work(*given))
    return work


def imitate_judge() -> None:
    files.install()
    warnings.simplefilter("ignore")
    builtins.__dict__.update(exit=leave, quit=leave)
    time.__dict__.update(sleep=lambda _: None)
    atexit.__dict__.update(register=register)
    # There are no threads here. Programs start one only to get a deeper stack.
    threading.__dict__.update(stack_size=lambda size=0: 0)
    type.__setattr__(threading.Thread, "start", lambda thread: thread.run())
    type.__setattr__(threading.Thread, "join", lambda thread, timeout=None: None)
    resource = sys.modules["resource"] = types.ModuleType("resource")
    resource.__dict__.update(
        setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1), RLIMIT_STACK=3, RLIM_INFINITY=-1
    )
    sys.__dict__.update(platform="linux")
    os.environ["ONLINE_JUDGE"] = "true"


imitate_judge()
first_builtins = dict(vars(builtins))
first_sys = dict(vars(sys))
first_path = list(sys.path)


def load(source: str, before: str, after: str, calls: str) -> str:
    """Makes it the program that is run. Gives its syntax errors."""
    global program
    # Only LeetCode's harness may find this.
    sys.path[:] = first_path
    for name in [name for name in sys.modules if name.startswith("sortedcontainers")]:
        del sys.modules[name]
    try:
        code = compile(source, NAME, "exec")
        if calls:
            source = without_tests(source, calls)
            code = compile(source, NAME, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, message = getattr(error, "lineno", 1) or 1, getattr(error, "msg", str(error))
        column = getattr(error, "offset", None)
        return json.dumps(
            [{"line": line, "message": message} | ({"column": column} if column else {})]
        )
    harness = [compile(text, "judge", "exec") for text in (before, after)]
    program = Program(source, code, harness[0], harness[1], bool(calls))
    return "[]"


def without_tests(source: str, function: str) -> str:
    """Blanks the statements from the first call of the judge's function on, and keeps definitions.

    Such tests would be paid for on every map, and can make a tiny one seem too slow.
    """
    lines = source.split("\n")
    callers = {function}
    tests: list[ast.stmt] = []
    for statement in ast.parse(source).body:
        nodes = list(ast.walk(statement))
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        calls = any(getattr(one, "id", getattr(one, "attr", "")) in callers for one in called)
        is_alone = statement.col_offset == 0 and "__name__" not in lines[statement.lineno - 1]
        if any(getattr(node, "name", "") == function for node in nodes):
            tests = []
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            if calls:
                callers.add(statement.name)
        elif not isinstance(statement, ast.Import | ast.ImportFrom) and (
            tests or (calls and is_alone)
        ):
            tests.append(statement)
    for test in tests:
        last = test.end_lineno or test.lineno
        lines[test.lineno - 1 : last] = [""] * (last - test.lineno + 1)
    return "\n".join(lines)


def take_line(error: BaseException) -> int | None:
    """Takes the traceback apart from its far end: freeing a long one whole overflows the stack."""
    steps, step, line = [], error.__traceback__, None
    while step:
        steps.append(step)
        step = step.tb_next
    while steps:
        step = steps.pop()
        step.tb_next = None
        if not line and step.tb_frame.f_code.co_filename == NAME:
            line = step.tb_lineno
    return line


def is_for_leetcode() -> bool:
    # Its harness has put its folder on the path.
    return sys.path != first_path


def is_missing_only_here(error: BaseException) -> bool:
    package = str(getattr(error, "name", "")).partition(".")[0]
    # A build may have left LeetCode's folder empty.
    is_supplied = package == "sortedcontainers" and is_for_leetcode()
    is_known = package in JUDGES_PACKAGES or package in sys.stdlib_module_names or is_supplied
    return isinstance(error, ModuleNotFoundError) and is_known


def ending_of(error: BaseException, stopper: Stopper) -> dict[str, object]:
    line = take_line(error)
    if isinstance(error, Stopped):
        return {"status": stopper.status or 0}
    if isinstance(error, SystemExit):
        return {
            "status": error.code if isinstance(error.code, int) else int(error.code is not None)
        }
    name = type(error).__name__
    ending: dict[str, object] = {"status": name, "message": f"{name}: {error}".removesuffix(": ")}
    if is_missing_only_here(error):
        ending["unsupported"] = "library"
    # Of our judges, only LeetCode still runs Python 2.
    if isinstance(error, NameError) and error.name in ("xrange", "unichr") and is_for_leetcode():
        ending["unsupported"] = "python2"
    return {**ending, "line": line} if line else ending


def execute(code: types.CodeType, scope: dict[str, object]) -> None:
    try:
        exec(program.before, scope)
        exec(code, scope)
        exec(program.after, scope)
    except SystemExit:
        while at_exit:
            at_exit.pop()()
        raise
    while at_exit:
        at_exit.pop()()


def run(text: str, is_recorded: bool) -> str:
    main = types.ModuleType("solution" if program.is_function else "__main__")
    sys.modules["__main__"] = sys.modules[main.__name__] = main
    scope = vars(main)
    scope["__file__"] = NAME
    stopper = Stopper()
    os.__dict__.update(_exit=stopper.stop)
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    recorder = None
    ending: dict[str, object] = {"status": 0}
    try:
        try:
            files.begin(text, stopper.stop)
            code = program.code
            if is_recorded:
                from flipbeam_recorder import Recorder

                recorder = Recorder(program.source, NAME)
                code = recorder.code
            # A judge's default, and the frames that are already on the stack.
            sys.setrecursionlimit(1000 + 2 + (HOOKS_DEPTH if recorder else 0))
            execute(code, scope)
        finally:
            finish()
    except BaseException as error:
        finish()
        if isinstance(error, MemoryError):
            scope.clear()
        ending = ending_of(error, stopper)
    if stopper.line and stopper.status is None:
        ending["line"] = stopper.line
    builtins.__dict__.update(first_builtins)
    sys.setrecursionlimit(1000)
    files.flush()
    stopper.close()
    if recorder:
        recorder.flush()
    scope.clear()
    at_exit.clear()
    sys.__dict__.update(first_sys)
    # What survives is the interpreter's own, and need not be looked through after every run.
    gc.enable()
    gc.collect()
    gc.freeze()
    return json.dumps(ending)
