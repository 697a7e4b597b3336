"""Keeping every core busy with programs, however slow some of them are."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice
from queue import Empty, SimpleQueue
from typing import TypeVar

Item = TypeVar("Item")
Value = TypeVar("Value")

SLOW_SECONDS = 1.5
SLOW_ITEMS_PER_JOB = 3


def in_parallel(
    function: Callable[[Item], Value], items: Iterable[Item], jobs: int
) -> Iterator[Value]:
    """Values as they come. An item that proves slow gives up its place to the next."""
    waiting = zip(count(), items)
    started: dict[int, float] = {}
    finished: SimpleQueue[tuple[int, list[Value] | BaseException]] = SimpleQueue()

    def work(number: int, item: Item) -> None:
        try:
            finished.put((number, [function(item)]))
        except BaseException as error:
            finished.put((number, error))

    def fill_places() -> None:
        now = time.monotonic()
        slow = sum(now - start > SLOW_SECONDS for start in started.values())
        places = jobs + min(slow, SLOW_ITEMS_PER_JOB * jobs) - len(started)
        for number, item in islice(waiting, max(places, 0)):
            started[number] = now
            threading.Thread(target=work, args=(number, item), daemon=True).start()

    fill_places()
    while started:
        try:
            number, outcome = finished.get(timeout=SLOW_SECONDS / 4)
        except Empty:
            fill_places()
            continue
        del started[number]
        if isinstance(outcome, BaseException):
            raise outcome
        fill_places()
        yield from outcome
