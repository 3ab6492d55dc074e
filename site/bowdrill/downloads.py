"""What a build fetches when asked to: remote pictures, and packages for the browser."""

import hashlib
import http.client
import mimetypes
import time
import urllib.request
from pathlib import Path
from urllib.parse import quote

from bowdrill import limits
from bowdrill.attachments import is_publishable
from bowdrill.document import Document
from bowdrill.files import write_atomically

FAILURES = (OSError, ValueError, http.client.HTTPException)


def download(address: str, limit: int, seconds: float) -> tuple[bytes, str]:
    """The body and its media type. Raises one of `FAILURES`."""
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


def fetch_image(address: str, cache: Path, document: Document, line: int) -> Path | None:
    folder = cache / "pictures" / hashlib.sha256(address.encode()).hexdigest()[:32]
    if kept := next(folder.glob("picture.*"), None):
        return kept
    failure = f"could not fetch {address}, so it stays a link"
    if any(problem.message.startswith(failure) for problem in document.problems):
        return None  # Each view asks again.
    try:
        body, kind = download(address, limits.IMAGE_BYTES, limits.DOWNLOAD_SECONDS)
        suffix = mimetypes.guess_extension(kind) or "." + kind.partition("/")[2][:4]
        if not (kind.startswith("image/") and is_publishable(Path(f"picture{suffix}"))):
            raise ValueError(f"it is {kind}, not a picture")
    except FAILURES as error:
        document.warn(line, f"{failure}: {error}")
        return None
    return write_atomically(folder / f"picture{suffix}", body)
