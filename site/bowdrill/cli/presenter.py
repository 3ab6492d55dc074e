"""Tells the presenter's requests from everyone else's. In doubt, it is someone else."""

import re
import socket
from http.server import BaseHTTPRequestHandler
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
PROXY_HEADER = re.compile(
    r"forwarded|^via$|^x-original-|(client|connecting|real)-ip", re.IGNORECASE
)


def is_presenter(request: BaseHTTPRequestHandler, host: str) -> bool:
    """Tells whether a request comes from the machine that serves. It listens on `host`."""
    own_address, own_port = request.connection.getsockname()[:2]
    # A machine that calls its own network address does so from that address.
    if request.client_address[0] not in (LOOPBACK, own_address):
        return False
    # A tunnel or proxy here calls on behalf of others. Some show it only by their old HTTP.
    if request.request_version != "HTTP/1.1" or any(map(PROXY_HEADER.search, request.headers)):
        return False
    try:
        asked = urlsplit(f"//{request.headers.get('Host', '')}")
        port = asked.port or 80
    except ValueError:
        return False
    own_names = {"localhost", LOOPBACK, own_address, host.lower(), socket.gethostname().lower()}
    return asked.hostname in own_names and port == own_port
