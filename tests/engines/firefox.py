"""Firefox under Selenium.

Debian has no geckodriver. That program only relays WebDriver commands to Firefox's Marionette
socket, so the few that the story uses are relayed here.
"""

import json
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.command import Command
from selenium.webdriver.support.wait import WebDriverWait

from tests.engines.install import find_firefox

COMMANDS = {
    Command.NEW_SESSION: "NewSession",
    Command.GET: "Navigate",
    Command.SET_WINDOW_RECT: "SetWindowRect",
    Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
    Command.CLICK_ELEMENT: "ElementClick",
    Command.SEND_KEYS_TO_ELEMENT: "ElementSendKeys",
    Command.SCREENSHOT: "TakeScreenshot",
}
PREFERENCES = {
    "marionette.port": 0,  # Any free port, which Firefox then writes into the profile.
    # The site is at a numeric address, so this stops only the calls to Mozilla.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
}
# The toolbars would keep the window wider than a phone.
NO_TOOLBARS = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"


class Marionette:
    """Each message is its length in bytes, a colon, and JSON."""

    def __init__(self, stream):
        self.stream = stream
        self.receive()  # A greeting.

    def receive(self):
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))

    def execute(self, command, parameters):
        if command == Command.SCREENSHOT:
            parameters = {"full": False}
        message = json.dumps([0, 0, f"WebDriver:{COMMANDS[command]}", parameters])
        self.stream.write(f"{len(message)}:{message}".encode())
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            return {"status": error["error"], "value": error}
        return result if "value" in result else {"value": result}


@contextmanager
def firefox(profile):
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    (profile / "chrome").mkdir()
    (profile / "chrome/userChrome.css").write_text(NO_TOOLBARS)
    port_file = profile / "MarionetteActivePort"
    command = [find_firefox(), "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command) as process:
        try:
            starting = WebDriverWait(None, 60, ignored_exceptions=[FileNotFoundError, ValueError])
            port = starting.until(lambda _: int(port_file.read_text()), "Firefox did not start.")
            with socket.create_connection(("127.0.0.1", port), timeout=90) as connection:
                marionette = Marionette(connection.makefile("rwb"))
                yield webdriver.Remote(marionette, options=webdriver.FirefoxOptions())
        finally:
            process.terminate()
