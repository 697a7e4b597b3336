class History:
    def __init__(self, home):
        self.pages = [home]
        self.at = 0

    def visit(self, page):
        self.at += 1
        self.pages[self.at :] = [page]

    def back(self):
        if self.at == 0:
            raise IndexError("no page before this one")
        self.at -= 1
        return self.pages[self.at]

    def forward(self):
        page = self.pages[self.at + 1]
        self.at += 1
        return page
