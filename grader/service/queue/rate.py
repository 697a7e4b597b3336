"""How often each person may do something."""

import math
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable

from grader.service.refusal import Refusal

MINUTE = 60


class RateLimit:
    """At most `limit` times in any minute."""

    def __init__(self, limit: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit = limit
        self._clock = clock
        self._recent: defaultdict[int, deque[float]] = defaultdict(lambda: deque(maxlen=limit))
        self._lock = threading.Lock()

    def spend(self, person_id: int) -> None:
        with self._lock:
            now, recent = self._clock(), self._recent[person_id]
            if len(recent) == self._limit and now < recent[0] + MINUTE:
                seconds = math.ceil(recent[0] + MINUTE - now)
                raise Refusal("too_fast", limit=self._limit, seconds=seconds)
            recent.append(now)
