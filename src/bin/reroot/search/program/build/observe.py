"""Runs a script, and logs each file that it opens. A run's folder is inside the build's."""

import os
import runpy
import sys

log = open("../opened.log", "a", encoding="utf-8", buffering=1)


def watch(event, arguments):
    if event == "open" and not isinstance(arguments[0], int):
        path = os.fsdecode(arguments[0])
        if os.path.abspath(path).startswith(os.getcwd() + os.sep):
            print("w" if arguments[2] & os.O_CREAT else "r", os.path.relpath(path), file=log)


del sys.argv[0]
sys.addaudithook(watch)
runpy.run_path(sys.argv[0], run_name="__main__")
