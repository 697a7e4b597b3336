"""Running a student's functions, rather than their program: by a driver, or by calls in a case."""
