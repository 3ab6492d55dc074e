;; Takes the place of Pyodide's exit_promising_task, and calls the original by its own name.
;; That puts back the count of calls that were left before the task, even if the task has changed
;; the recursion limit. A limit raised in one cell would then have no effect in the next.
;; The offsets are PyThreadState's: py_recursion_remaining, py_recursion_limit and current_frame.
(func $exit_task
  (local $thread i32)
  (call $exit_task)
  (local.set $thread (call $PyThreadState_Get))
  (if (i32.eqz (i32.load offset=52 (local.get $thread)))
    (then (i32.store offset=32 (local.get $thread) (i32.load offset=36 (local.get $thread))))))
