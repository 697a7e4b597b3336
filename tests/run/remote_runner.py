"""A runner in a process of its own, so that tests can choose its user and its interpreter.

It reads pickles from stdin: the runner's options, then pairs of a program and its invocations.
"""

import pickle
import sys

from grader.run.runner import Runner
from grader.run.worker import bpf, kernel


def reply(value):
    pickle.dump(value, sys.stdout.buffer)
    sys.stdout.flush()


if __name__ == "__main__":
    options = pickle.load(sys.stdin.buffer)
    if options.pop("listener_taken", False):  # As in some containers. The kernel allows only one.
        kernel.prctl(kernel.PR_SET_NO_NEW_PRIVS, 1)
        kernel.checked(bpf.install(bpf.ALLOW, bpf.NEW_LISTENER))
    with Runner(**options) as runner:
        reply(runner.confinement)
        while sys.stdin.buffer.peek():
            try:
                reply(runner.run(*pickle.load(sys.stdin.buffer)))
            except Exception as error:
                reply(error)
