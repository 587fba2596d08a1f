"""Headless Chromium, driven over its debugging pipe. Use it in a private network."""

import base64
import contextlib
import itertools
import json
import shutil
import subprocess

import pytest

from tests.support.netns import IS_ROOT, require_private_network
from tests.support.waiting import wait_until

PROGRAM = shutil.which("chromium")
needs_browser = pytest.mark.skipif(not PROGRAM, reason="no `chromium` is on the PATH")

_FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    *("--remote-debugging-pipe", "--password-store=basic", "--disable-dev-shm-usage"),
    *["--no-sandbox"] * IS_ROOT,  # it refuses to start as root otherwise
]


@contextlib.contextmanager
def browsing(profile):
    require_private_network()
    on_pipes = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh"]
    command = [*on_pipes, PROGRAM, *_FLAGS, f"--user-data-dir={profile}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Browser(process)
        finally:
            process.terminate()


class Browser:
    def __init__(self, process):
        self.process, self.ids, self.session, self.unread = process, itertools.count(1), {}, b""
        self.requested = []
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Network.enable")
        self.call("Page.enable")

    def call(self, method, **params):
        asked = {"id": next(self.ids), "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(asked).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self._read()).get("id") != asked["id"]:
            if message.get("method") == "Network.requestWillBeSent":
                self.requested.append(message["params"]["request"]["url"])
        return message.get("result", {})  # a page that is being left answers with errors

    def _read(self):
        while b"\0" not in self.unread:
            chunk = self.process.stdout.read1()
            assert chunk, "the browser has exited"
            self.unread += chunk
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def value(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer.get("result", {}).get("value")

    def each(self, selector, expression="e.innerText"):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.value(f"{found}.map(e => {expression})")

    def act(self, selector, expression="e.click()"):
        assert len(self.each(selector, expression)) == 1, selector

    def fill(self, form, **values):
        for name, value in values.items():
            self.act(f"{form} [name={name}]", f"e.value = {json.dumps(value)}")

    def open(self, url):
        with self._loading():
            self.call("Page.navigate", url=url)

    def follow(self, selector):
        with self._loading():
            self.act(selector)

    @contextlib.contextmanager
    def _loading(self):
        self.value("window.old = true")
        yield
        wait_until(lambda: self.value("!window.old && document.readyState == 'complete'"), "a page")

    def look(self, scheme="light", width=1000):
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.call("Emulation.setEmulatedMedia", features=features)
        size = {"width": width, "height": 700, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def fits(self):
        return self.value("document.documentElement.scrollWidth <= innerWidth")

    def save_picture(self, path):
        picture = self.call("Page.captureScreenshot", captureBeyondViewport=True)
        path.write_bytes(base64.b64decode(picture["data"]))
