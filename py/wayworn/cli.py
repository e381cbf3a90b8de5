"""The `wayworn` command: serve the built site, or copy it out for a static host."""

import argparse
import shutil
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PACKAGED_SITE = Path(__file__).with_name("site")


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers refuse scripts and WebAssembly of the wrong type, and systems' tables vary.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }
    cache_control = "no-cache"

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed in mid-download.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """Keep the link in view."""


def serve(site: Path, host: str, port: int) -> None:
    with ThreadingHTTPServer((host, port), partial(SiteHandler, directory=site)) as server:
        print(f"Wayworn is at http://{host}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def export(site: Path, folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise FileExistsError(f"{folder} is not empty. Choose a new or empty folder.")
    # pip compiles every .py file that it installs, the site's included.
    shutil.copytree(site, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    print(f"Wrote the site to {folder}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wayworn", description="Serve or export Wayworn.")
    parser.add_argument(
        "--site", type=Path, default=PACKAGED_SITE, help="a built site to use instead of its own"
    )
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the app and print its link")
    serving.add_argument("--host", default="localhost", help="default: this computer only")
    serving.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    exporting = commands.add_parser("export", help="write the static site to a folder")
    exporting.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    return parser


def main(argv: list[str] | None = None) -> None:
    args = _parser().parse_args(argv)
    if not (args.site / "index.html").is_file():
        raise SystemExit(f"wayworn: no built site in {args.site}. In a checkout, run `make serve`.")
    try:
        if args.command == "serve":
            serve(args.site, args.host, args.port)
        else:
            export(args.site, args.folder)
    except (OSError, OverflowError) as error:
        raise SystemExit(f"wayworn: cannot {args.command}: {error}") from error


if __name__ == "__main__":
    main()
