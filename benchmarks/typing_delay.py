"""How long after the last key an exercise's samples follow, in the editor in Chromium."""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.deadline_rush import serving

TRIES = 7
KEY_PAUSE_MS = 120  # About 100 words a minute.
LIST = "input:\n  - n: {int: [1, 100]}\n  - values: {int: [0, 99], count: n}\n"
CALL = "function: mark\ninput:\n  - values: {int: [0, 99], count: [1, 100]}\n"
# Each reference prints the number that is typed in place of its 0.
REFERENCES = {
    "Python": (LIST, "a.py", "print(0)"),
    "a Python function": (CALL, "a.py", "def mark(values):\n    return (0)"),
    "C": (LIST, "a.c", '#include <stdio.h>\nint main() { printf("%d", (0)); }'),
    "C++": (LIST, "a.cpp", "#include <iostream>\nint main() { std::cout << (0); }"),
    "Java": (
        LIST,
        "a.java",
        "class Main { public static void main(String[] a) { System.out.print(0); } }",
    ),
}
WATCH = """() => {
  addEventListener("keydown", () => (window.typed = performance.now()), true);
  new MutationObserver(() => (window.shown = performance.now()))
    .observe(document.querySelector("#samples tbody"), { childList: true });
}"""
SELECT = """old => ace.edit(document.querySelector("#reference .editor")).find(`(${old})`)"""
ANSWER_IS = "text => document.querySelector('#samples td + td')?.textContent.trim() === text"


def delays(page: Page) -> list[float]:
    """Milliseconds. The first try, which warms the toolchain, is left out."""
    page.wait_for_function(ANSWER_IS, arg="0")
    page.evaluate(WATCH)
    page.locator("#file-1").focus()
    page.evaluate(SELECT, "0")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    found, typed = [], "0"
    for number in range(1234, 1235 + TRIES):
        for _ in typed:
            page.keyboard.press("Backspace", delay=KEY_PAUSE_MS)
        page.keyboard.type(typed := str(number), delay=KEY_PAUSE_MS)
        page.wait_for_function(ANSWER_IS, arg=typed)
        found.append(page.evaluate("shown - typed"))
    return found[1:]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as instructor,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        key = {"Authorization": instructor.headers["Authorization"]}
        page = browser.new_page(extra_http_headers=key, bypass_csp=True)
        for number, (title, (description, file, source)) in enumerate(REFERENCES.items()):
            path = f"/exercises/typed{number}"
            instructor.put(path, json={"description": description, "reference": {file: source}})
            page.goto(str(instructor.base_url.join(f"{path}/edit")))
            found = delays(page)
            print(f"{title}: median {statistics.median(found):.0f} ms, worst {max(found):.0f} ms")


if __name__ == "__main__":
    main()
