"""Runs a contestant's program as `python main.py < input` would. ./run.ts restores all memory after each run."""

import ast
import atexit
import builtins
import collections
import gc
import importlib
import json
import os
import shutil
import signal
import sys
import threading
import traceback
import types

SOURCE = "main.py"
INPUT = "/tmp/input"
# For the frames of this file, and those of a thread that is run in line.
SPARE_DEPTH = 20

opened = {}
reopened = []
failures = []
sampled_lines = collections.Counter()
is_stopped = False
has_left = False


def prepare(source):
    """Compiles the program and imports its modules, once for all runs."""
    global code
    supply_what_is_missing()
    remove_what_is_new()
    try:
        code, newer_line = compile_as_on_a_judge(source, SOURCE)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None)
        return json.dumps({"canRun": False, "errors": [{"text": last_line(error)} | ({"line": line} if line else {})]})
    tree = ast.parse(source)
    for node in ast.walk(tree):
        for module in imported_by(node):
            try:
                importlib.import_module(module)
            except ImportError:
                # An import further in may be guarded, or never reached.
                if node in tree.body:
                    lack = {"line": node.lineno, "cause": {"kind": "lacks", "name": module}}
                    return json.dumps({"canRun": False, "doubts": [lack]})
    sys.maxsize = 2**63 - 1
    sys.addaudithook(watch_files)
    signal.signal(signal.SIGINT, sample)
    signal.signal(signal.SIGTERM, stop)
    return json.dumps({"canRun": True, "doubts": [{"line": newer_line, "cause": {"kind": "newPython"}}] if newer_line else []})


def sample(_, frame):
    """Notes the line of the program that is running, and returns it."""
    while frame and frame.f_code.co_filename != SOURCE:
        frame = frame.f_back
    if frame:
        sampled_lines[frame.f_lineno] += 1
    return frame


def stop(number, frame):
    global is_stopped
    if sample(number, frame):
        is_stopped = True
        raise KeyboardInterrupt


def imported_by(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [node.module] if isinstance(node, ast.ImportFrom) and not node.level else []


def supply_what_is_missing():
    resource = sys.modules["resource"] = types.ModuleType("resource")
    resource.RLIMIT_STACK, resource.RLIM_INFINITY = 3, -1
    resource.getrlimit = lambda which: (-1, -1)
    resource.setrlimit = lambda which, limits: None

    # Programs start a thread for its deep stack, so running it in line does as well.
    threading.Thread.start = lambda thread: call(thread.run, is_main=False)
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0

    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(max(limit, min(limit + SPARE_DEPTH, 2**31 - 1)))
    sys.setrecursionlimit(1000)
    # A judge has no way into JavaScript, and what one run left there would outlast it.
    for name in ["js", *sys.modules]:
        if name == "js" or "pyodide" in name:
            sys.modules[name] = None

    os.remove("/dev/stdin")
    os.symlink(INPUT, "/dev/stdin")
    os._exit = leave_at_once
    os.system = lambda command: 0


def leave_at_once(status):
    """As `os._exit` does, it leaves what has not been flushed unwritten."""
    global has_left
    has_left = True
    sys.exit(status)


def watch_files(event, arguments):
    """Carries out the core's rule for files: see src/search/files.rs."""
    if event != "open" or isinstance(arguments[0], int) or sys._getframe(1).f_code.co_filename.startswith("<frozen imp"):
        return
    path, flags = os.path.abspath(os.fsdecode(arguments[0])), arguments[2]
    reopened.append(path == "/dev/stdin")
    is_written = bool(flags & os.O_CREAT)
    if path in opened or os.path.exists(path) or not (is_written or has_files):
        return
    opened[path] = is_written
    os.makedirs(os.path.dirname(path), exist_ok=True)
    if not is_written:
        shutil.copyfile(INPUT, path)


def call(function, is_main=True):
    try:
        function()
    except SystemExit as exit:
        if is_main and exit.code not in (None, 0):
            failures.append(exit)
    except BaseException as error:
        failures.append(error)


def last_line(error):
    return traceback.format_exception_only(error)[-1].strip()[:300]


def run(with_files):
    global has_files
    has_files = with_files
    for descriptor, (path, flags) in enumerate([(INPUT, os.O_RDONLY), ("/dev/stdout", os.O_WRONLY), ("/dev/stderr", os.O_WRONLY)]):
        own = os.open(path, flags)
        if own != descriptor:
            os.dup2(own, descriptor)
    # It shares the position, and stays open whatever the program closes.
    stdin = os.dup(0)
    streams = [open(descriptor, mode, encoding="utf-8", closefd=False) for descriptor, mode in enumerate("rww")]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    sys.argv = [SOURCE]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__, main.__builtins__ = SOURCE, builtins

    call(lambda: exec(code, main.__dict__))
    if not has_left:
        atexit._run_exitfuncs()
    flush([sys.stdout, sys.stderr, *streams[1:]])
    if any(opened.values()) or any(isinstance(value, types.BuiltinMethodType) or hasattr(type(value), "flush") for value in vars(main).values()):
        # Python's own exit closes the files that the program left open.
        flush(thing for thing in gc.get_objects() if isinstance(thing, (type(streams[1]), type(streams[1].buffer))))

    has_read = os.lseek(stdin, 0, os.SEEK_CUR) > 0 or any(reopened)
    hottest = max(sampled_lines, key=sampled_lines.get, default=None)
    report = {"hasRead": has_read, "files": opened, "isStopped": is_stopped, "line": hottest}
    return json.dumps({**report, **describe(failures[0])} if failures and not is_stopped else report)


def flush(streams):
    for stream in [] if has_left else streams:
        try:
            stream.flush()
        except (OSError, ValueError, AttributeError):
            pass


def describe(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == SOURCE]
    return {"error": last_line(error), "line": lines[-1] if lines else None}
