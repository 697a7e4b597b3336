"""Types the manual's commands as a reader does, with each server in a terminal of its own."""

import os
import re
import signal
import socket
import subprocess
import sys

from tests.docs.manual import commands_in

SECONDS = 300
# How each server's command starts, and what it prints once it is ready.
SERVERS = {
    "grader serve": r"/enter\?key=(?P<key>\S+)",
    "dask scheduler": "Scheduler at:",
    "dask worker": "Registered to:",
}


class Terminal:
    def __init__(self, folder, variables):
        self._folder = folder
        self._variables = {**variables, "no_proxy": "127.0.0.1"}
        self._servers = {}
        web, dask = _free_ports(2)
        # The only changes to a command: it stays on loopback, and off ports that may be in use.
        self._changes = {
            "SCHEDULER": "127.0.0.1",
            ":8000": f":{web}",
            ":8786": f":{dask}",
            "grader serve": f"grader serve --port {web}",
            "dask scheduler": f"dask scheduler --port {dask} --dashboard-address 127.0.0.1:0",
        }

    def run_script(self, script):
        """What it prints. A `cd` holds to the end of the script, or to its next server."""
        printed, waiting = "", []
        for command in map(self._on_loopback, commands_in(script)):
            if server := next(filter(command.startswith, SERVERS), None):
                printed += self._run("bash", "-exc", "\n".join(waiting))
                waiting = []
                self._start(server, command)
            else:
                waiting.append(command)
        return printed + self._run("bash", "-exc", "\n".join(waiting))

    def run_python(self, code):
        is_cell_magic = code.startswith("%%")
        return self._run(sys.executable, *(["-m", "IPython"] if is_cell_magic else []), "-c", code)

    def close(self):
        for server in reversed(list(self._servers)):
            self._stop(server)

    def _on_loopback(self, command):
        for written, typed in self._changes.items():
            command = command.replace(written, typed)
        assert not re.search(r"(?<!--url )\b\w+://(?!127\.0\.0\.1:)|0\.0\.0\.0", command), command
        return command

    def _run(self, *command):
        done = subprocess.run(command, timeout=SECONDS, **self._options())
        assert done.returncode == 0, f"{command[-1]}\n{done.stdout}"
        return done.stdout

    def _start(self, server, command):
        self._stop(server)
        process = self._servers[server] = subprocess.Popen(
            ["timeout", str(SECONDS), "bash", "-c", command],
            start_new_session=True,
            **self._options(),
        )
        printed = ""
        while not (ready := re.search(SERVERS[server], printed)):
            line = process.stdout.readline()
            assert line, f"{command}\n{printed}"
            printed += line
        if "key" in ready.groupdict():
            self._variables["KEY"] = ready["key"]

    def _stop(self, server):
        if process := self._servers.pop(server, None):
            os.killpg(process.pid, signal.SIGKILL)
            process.communicate()

    def _options(self):
        return {
            "cwd": self._folder,
            "env": self._variables,
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
            "encoding": "utf-8",
        }


def _free_ports(count):
    servers = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [server.getsockname()[1] for server in servers]
    for server in servers:
        server.close()
    return ports
