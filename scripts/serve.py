#!/usr/bin/python3
"""Serves a folder on loopback until Ctrl-C, and prints its address."""
import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# A browser keeps the class's table by address, so the port is the same each time if it can be.
USUAL_PORT = 8000


def main() -> None:
    handler = functools.partial(SimpleHTTPRequestHandler, directory=sys.argv[1])
    try:
        server = ThreadingHTTPServer(("127.0.0.1", USUAL_PORT), handler)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    print(f"http://127.0.0.1:{server.server_port}/", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
