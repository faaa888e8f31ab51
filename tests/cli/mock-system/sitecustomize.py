"""On PYTHONPATH, makes Python refuse what it does on the system that SYSTEM names."""

import os
import sys
import threading
import types

real_stack_size, real_start = threading.stack_size, threading.Thread.start
sizes = [0]


def stack_size(size=0):
    if os.environ["SYSTEM"] == "windows" and size >= 256 << 20:
        raise ValueError("size not valid")
    sizes.append(size)
    return real_stack_size(size)


def start(thread):
    # Not a real system's bound, since the thread of deep_stack.py must start.
    if sizes[-1] == 128 << 20:
        raise RuntimeError("can't start new thread")
    real_start(thread)


def setrlimit(which, limits):
    raise ValueError("not allowed to raise maximum limit")


def find_spec(name, *_):
    if name == "resource":
        raise ModuleNotFoundError("No module named 'resource'", name=name)


threading.stack_size, threading.Thread.start = stack_size, start
if os.environ["SYSTEM"] == "windows":
    sys.meta_path.insert(0, types.SimpleNamespace(find_spec=find_spec))
else:
    sys.modules["resource"] = types.ModuleType("resource")
    vars(sys.modules["resource"]).update(RLIMIT_STACK=3, setrlimit=setrlimit)
