"""Real `grader serve` processes on loopback, and a real browser."""

import io
import itertools
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browsing import SLOW_MS

ROOT = Path(__file__).parent.parent.parent

THRIFTY = ["--disable-gpu", "--disable-software-rasterizer"]  # Chromium then emulates no GPU.

# A small exercise keeps the tests quick. Its hidden input and its source are easy to search for.
DOUBLE = {
    "reference/double.py": "secret_of_the_reference = int(input())\n"
    "print(2 * secret_of_the_reference)\n",
    "reference/double.md": "# Twice a number\n\nPrint $2n$.\n",
    "generators/double.yaml": "input:\n  - n: {int: [0, 999999]}\nexamples: ['4']\ncases: 4\n"
    "edges:\n  zero: n == 0\n  special: n in (738291, 738292)\n",
    "casos/double.cases": 'case=four\ninput=4\noutput="8"\n'
    'case=large\nfail message=Hidden.\ninput=738291\noutput="1476582"\n',
}


class Client(httpx.Client):
    """One person's use of the API."""

    def __init__(self, link, name=""):
        self.link, self.name = link, name
        self.site, self.key = link.split("/enter?key=")
        headers = {"Authorization": f"Bearer {self.key}"}
        # Loading certificates would take most of a test's time, and there is no TLS here.
        super().__init__(base_url=f"{self.site}/api/v1", headers=headers, timeout=90, verify=False)

    def submit(self, source, exercise="double", *, wait=30, name="main.py"):
        path = f"/exercises/{exercise}/submissions"
        return self.post(path, params={"wait": wait}, json={"files": {name: source}})

    def finished(self, path):
        for _ in range(24):
            work = self.get(path, params={"wait": 5}).json()
            if work["state"] in ("done", "failed"):
                return work
        pytest.fail(f"{path} never finished")

    def job(self, path, **request):
        return self.finished(f"/jobs/{self.post(path, **request).raise_for_status().json()['id']}")


class Server:
    def __init__(self, course, *options, port=0):
        self.course, self.options = course, options
        self.log = course.parent / "server.log"
        self._numbers = itertools.count(1)
        self._clients = []
        self.start(port)

    def start(self, port=None):
        port = self.instructor.base_url.port if port is None else port
        command = [sys.executable, "-m", "grader", "serve", "--port", str(port), *self.options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.course, stdout=subprocess.PIPE, stderr=log, text=True
            )
        link = next((line.strip() for line in self.process.stdout if "key=" in line), None)
        assert link, self.log.read_text()
        self.instructor = self.client(link)
        self.site = self.instructor.site

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def close(self):
        self.kill()
        for client in self._clients:
            client.close()

    def client(self, link, name=""):
        self._clients.append(Client(link, name))
        return self._clients[-1]

    def enrol(self, roster):
        response = self.instructor.post("/students", files={"roster": ("class.csv", roster)})
        return [self.client(one["link"], one["name"]) for one in response.raise_for_status().json()]

    def student(self):
        return self.enrol(f"Username\nu{next(self._numbers)}\n")[0]

    def write(self, files):
        _write(self.course, files)

    def copy_of_double(self, name, files=()):
        """For a test that changes an exercise."""
        self.write({path.replace("double", name): text for path, text in DOUBLE.items()})
        self.write({f"reference/{name}.md": f"# {name}\n", **dict(files)})
        return f"/exercises/{name}"


def _write(course, files):
    for path, text in files.items():
        (course / path).parent.mkdir(parents=True, exist_ok=True)
        (course / path).write_text(text, encoding="utf-8")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so each test brings its own students."""
    course = tmp_path_factory.mktemp("shared-service") / "course"
    for part in ("reference", "generators", "casos"):
        shutil.copytree(ROOT / part, course / part)
    _write(course, DOUBLE)
    server = Server(course)
    yield server
    server.close()


@pytest.fixture
def student(server):
    return server.student()


@pytest.fixture
def small_course(tmp_path):
    _write(tmp_path / "course", DOUBLE)
    return tmp_path / "course"


@pytest.fixture
def own_server(small_course):
    servers = []

    def start(*options, course=small_course, port=0):
        servers.append(Server(course, *options, port=port))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def zipped():
    def make(files):
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        return content.getvalue()

    return make


# Not for the session: Playwright keeps an event loop running, which other tests' loops refuse.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=SLOW_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=THRIFTY)


@pytest.fixture
def visit(browser):
    """Opens a person's link. No page may raise, break its security policy or ask another site."""
    contexts, faults = [], []

    def open_link(client, path="", **options):
        contexts.append(browser.new_context(base_url=client.site, **{"locale": "en", **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(SLOW_MS)
        page.on("pageerror", faults.append)
        page.on("console", lambda note: "Security Policy" in note.text and faults.append(note.text))
        own = (client.site, f"blob:{client.site}", "data:")
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        if path:  # Which spares drawing the first page.
            page.request.get(client.link, max_redirects=0)
        page.goto(path or client.link)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert faults == []
