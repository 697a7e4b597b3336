"""A runner in a process of its own, so that tests can choose its user and its interpreter.

It reads pickles from stdin: the runner's options, then pairs of a program and its invocations.
"""

import pickle
import sys

from grader.run.runner import Runner


def reply(value):
    pickle.dump(value, sys.stdout.buffer)
    sys.stdout.flush()


if __name__ == "__main__":
    with Runner(**pickle.load(sys.stdin.buffer)) as runner:
        reply(runner.confinement)
        while sys.stdin.buffer.peek():
            try:
                reply(runner.run(*pickle.load(sys.stdin.buffer)))
            except Exception as error:
                reply(error)
