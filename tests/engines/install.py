"""`python -m tests.engines.install` installs WebKit and Firefox, or says how."""

import os
import shutil
import subprocess

PACKAGES = ["webkit2gtk-driver", "firefox-esr", "xvfb", "xauth"]
HOW = f"""These tests need Linux with WebKitWebDriver, Firefox and xvfb-run. On Debian:
    sudo apt-get install {" ".join(PACKAGES)}"""


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def installed():
    return find_firefox() and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")


def install():
    if not installed() and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        apt = ["apt-get", "install", "-qqy", "--no-install-recommends", *PACKAGES]
        subprocess.run(apt, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    if not installed():
        raise SystemExit(HOW)


if __name__ == "__main__":
    install()
