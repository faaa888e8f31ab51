"""Runs a script on a thread with a deep stack, where the main thread cannot be given one."""

import sys
import threading

del sys.argv[0]
module = sys.modules["__main__"] = type(sys)("__main__")
module.__file__ = sys.argv[0]
raised = []


def run():
    try:
        with open(module.__file__, "rb") as file:
            code = compile(file.read(), module.__file__, "exec")
        exec(code, vars(module))
    except BaseException as error:
        raised.append(error)


# Windows takes less than 256 MB.
threading.stack_size(255 << 20)
thread = threading.Thread(target=run)
thread.start()
thread.join()
if raised:
    raise raised[0]
