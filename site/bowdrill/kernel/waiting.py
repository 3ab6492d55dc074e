"""Makes `input` and `time.sleep` wait in the browser, in a way that Stop can end."""

import importlib
import time
from typing import Any

from bowdrill.kernel.order.session import Session

SLEEP_SLICE = 0.05


class Waiter:
    def __init__(self, worker: Any, session: Session) -> None:
        self.worker = worker
        self.session = session
        self.ffi = importlib.import_module("pyodide.ffi")

    def read_line(self, prompt: str) -> str:
        if self.ffi.can_run_sync():
            answer = self.wait_for(self.worker.readLine(prompt))
        else:
            answer = self.worker.readLineBlocking(prompt)
        if not isinstance(answer, str):
            self.session.interrupt()
        return str(answer)

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        # Without JSPI a worker cannot rest, so this loop spins.
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if self.ffi.can_run_sync():
                self.wait_for(self.worker.pause(min(left, SLEEP_SLICE)))
            if self.worker.isStopped():
                self.session.interrupt()
            self.session.tick()

    def wait_for(self, promise: Any) -> Any:
        self.session.kernel.is_in_users_code = False  # Pyodide's event loop runs meanwhile.
        result = self.ffi.run_sync(promise)
        self.session.kernel.is_in_users_code = True
        return result
