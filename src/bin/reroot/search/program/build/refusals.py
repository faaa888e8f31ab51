"""Runs a script, and logs what this system refuses it that a Linux judge would grant."""

import os
import runpy
import sys
import threading

LOG = os.path.abspath("../refused.log")
# Python refuses less on every system.
LEAST_STACK = 32768


def log(what):
    with open(LOG, "a", encoding="utf-8") as file:
        print(what, file=file)


def watch(owner, name, what, errors, is_fair=lambda *arguments: True):
    real = getattr(owner, name)

    def watched(*arguments):
        try:
            return real(*arguments)
        except errors as error:
            if is_fair(*arguments):
                log("{} fails ({})".format(what, error))
            raise

    setattr(owner, name, watched)


class MissingResource:
    def find_spec(self, name, *_):
        if name == "resource":
            log("Python has no module `resource`")


try:
    import resource
except ImportError:
    sys.meta_path.insert(0, MissingResource())
else:
    watch(resource, "setrlimit", "`resource.setrlimit`", (ValueError, OSError))
watch(threading, "stack_size", "`threading.stack_size`", (ValueError, OverflowError), lambda size: size >= LEAST_STACK)
# A size may be taken, and the stack refused only now.
watch(threading.Thread, "start", "starting a thread", RuntimeError, lambda thread: thread.ident is None)

del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
