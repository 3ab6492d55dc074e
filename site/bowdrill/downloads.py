"""What a build fetches when asked to: remote pictures, and packages for the browser."""

import hashlib
import http.client
import mimetypes
import time
import urllib.request
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from bowdrill import limits
from bowdrill.attachments import is_publishable
from bowdrill.files import write_atomically
from bowdrill.problems import Report

FAILURES = (OSError, ValueError, http.client.HTTPException)


def download(address: str, limit: int, seconds: float) -> tuple[bytes, str]:
    """Returns the body and its media type. Raises one of `FAILURES`."""
    request = urllib.request.Request(
        quote(address, safe="%/:?&=#+@,;~"), headers={"User-Agent": "bowdrill"}
    )
    deadline = time.monotonic() + seconds
    body = bytearray()
    with urllib.request.urlopen(request, timeout=limits.DOWNLOAD_SECONDS) as response:
        while block := response.read1(1 << 16):
            body += block
            if len(body) > limit:
                raise ValueError(f"larger than {limit:,} bytes")
            if time.monotonic() > deadline:
                raise TimeoutError(f"not finished after {seconds:g} seconds")
        if response.length:
            raise ValueError("the download was cut short")
        return bytes(body), response.headers.get_content_type()


def fetch_pictures(lines: Mapping[str, int], cache: Path, report: Report) -> dict[str, Path]:
    """Returns a copy of each picture that can be had. `lines` says where each address stands."""
    copies = {}
    for address, line in lines.items():
        try:
            copies[address] = fetch_picture(address, cache)
        except FAILURES as error:
            report.warn(line, f"could not fetch {address}, so it stays a link: {error}")
    return copies


def fetch_picture(address: str, cache: Path) -> Path:
    folder = cache / "pictures" / hashlib.sha256(address.encode()).hexdigest()[:32]
    if kept := next(folder.glob("picture.*"), None):
        return kept
    body, kind = download(address, limits.IMAGE_BYTES, limits.DOWNLOAD_SECONDS)
    suffix = mimetypes.guess_extension(kind) or "." + kind.partition("/")[2][:4]
    if not (kind.startswith("image/") and is_publishable(Path(f"picture{suffix}"))):
        raise ValueError(f"it is {kind}, not a picture")
    return write_atomically(folder / f"picture{suffix}", body)
