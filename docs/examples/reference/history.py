class History:
    def __init__(self, home: str) -> None:
        self._before, self._page, self._after = [], home, []

    def visit(self, page: str) -> None:
        self._before.append(self._page)
        self._page, self._after = page, []

    def back(self) -> str:
        left, self._page = self._page, self._before.pop()
        self._after.append(left)
        return self._page

    def forward(self) -> str:
        left, self._page = self._page, self._after.pop()
        self._before.append(left)
        return self._page
