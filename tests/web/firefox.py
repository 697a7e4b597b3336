"""The system's Firefox, over Marionette. Playwright drives only a build of its own."""

import json
import socket
import subprocess
from contextlib import contextmanager

from marionette_driver import By, Wait, errors
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.web.browsing import SLOW_MS

OFFLINE = {  # It then reaches nothing but the test's own server.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    @property
    def _wait(self):
        return Wait(self.driver, SLOW_MS / 1000, ignored_exceptions=errors.MarionetteException)

    def find(self, selector):
        return self._wait.until(lambda _: self.driver.find_element(By.CSS_SELECTOR, selector))

    def click(self, words):
        path = f"//*[self::a or self::button][normalize-space() = '{words}']"
        self._when_loaded(lambda: self.driver.find_element(By.XPATH, path).click())

    def type_in(self, selector, text):
        def type_():
            box = self.driver.find_element(By.CSS_SELECTOR, selector)
            box.send_keys(Keys.CONTROL, "a")
            box.send_keys(text)

        self._when_loaded(type_)

    def expect(self, selector, text):
        self._wait.until(
            lambda _: text in self.find(selector).text, message=f"{selector} lacks {text!r}"
        )

    def _when_loaded(self, act):
        script = (
            "return document.readyState === 'complete' && !document.querySelector('[aria-busy]')"
        )
        self._wait.until(lambda _: self.driver.execute_script(script) and not act())


@contextmanager
def firefox(profile, downloads):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    saving = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    settings = {**OFFLINE, **saving, "marionette.port": port, "intl.accept_languages": "en"}
    profile.mkdir()
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in settings.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            driver = Marionette("127.0.0.1", port, socket_timeout=SLOW_MS / 1000)
            driver.start_session({"acceptInsecureCerts": True}, timeout=SLOW_MS / 1000)
            yield Firefox(driver)
            driver.delete_session()
        finally:
            process.terminate()
