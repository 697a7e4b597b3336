"""The errors that users see as a message, without a traceback."""


class GraderError(Exception):
    """Something that the user can mend. The message names the file, the line and the fix."""


class MachineError(GraderError):
    """A fault of the grader or its machine. It gives no grade, never a zero."""
