"""Running a program on a suite, in whichever way it needs, and no longer than it must."""
