;; Added to Pyodide's binary by stack_guards.py. Names that are not defined here are its exports.

;; Takes the place of _Py_Dealloc, so it must come first here, and calls the original by its own name.
;; Freeing an object frees what it holds. Past 50 levels, a container joins CPython's own queue,
;; which the level above empties: a chain of any length then needs no more stack.
(func $guarded_dealloc (param $object i32)
  (if (i32.lt_u (global.get $freeing_depth) (i32.const 50))
    (then
      (global.set $freeing_depth (i32.add (global.get $freeing_depth) (i32.const 1)))
      (call $guarded_dealloc (local.get $object))
      (global.set $freeing_depth (i32.sub (global.get $freeing_depth) (i32.const 1)))
      (return)))
  (if (call $PyObject_IS_GC (local.get $object))
    (then (call $_PyTrash_thread_deposit_object (call $PyThreadState_Get) (local.get $object)))
    (else (call $guarded_dealloc (local.get $object)))))

(global $freeing_depth (mut i32) (i32.const 0))

;; The bytes of the engine's stack that are sure to be free. Plenty, until start_guarding.
(global $room (mut i32) (i32.const 0x40000000))
;; web/worker/stacks.ts finds more room, a step at a time. Its two functions go in the table.
(global $step (mut i32) (i32.const 0))
(global $steps_left (mut i32) (i32.const 0))
(global $go_on (mut i32) (i32.const 0))
(global $wait (mut i32) (i32.const 0))
;; JavaScript gets only a promise from a new stack, even if the call has already returned.
(global $has_returned (mut i32) (i32.const 0))
(global $returned (mut i32) (i32.const 0))

(func (export "start_guarding")
  (param $room i32) (param $step i32) (param $go_on funcref) (param $wait funcref)
  (global.set $room (local.get $room))
  (global.set $step (local.get $step))
  ;; Endless recursion ends after 48 MB, which is about 20,000 calls from C to Python.
  (global.set $steps_left (i32.div_u (i32.const 48_000_000) (local.get $step)))
  (global.set $go_on (table.grow 0 (local.get $go_on) (i32.const 1)))
  (global.set $wait (table.grow 0 (local.get $wait) (i32.const 1))))

;; A guard hands its call over: eight arguments, the function, and what that returns on an error.
(func $call_without_room
  (param i32 i32 i32 i32 i32 i32 i32 i32) (param $function i32) (param $failure i32) (result i32)
  (local $result i32)
  (block $refused
    (br_if $refused (i32.eqz (global.get $steps_left)))
    (br_if $refused (i32.eqz (call $has_own_stack)))
    (call $take_steps (i32.const 1))
    (global.set $has_returned (i32.const 0))
    (if (call_indirect (param i32 i32 i32 i32 i32 i32 i32 i32 i32) (result i32)
          (local.get 0) (local.get 1) (local.get 2) (local.get 3)
          (local.get 4) (local.get 5) (local.get 6) (local.get 7) (local.get $function)
          (global.get $go_on))
      (then
        ;; If the call is suspended on its new stack, as in input(), this one is suspended too.
        (local.set $result
          (if (result i32) (global.get $has_returned)
            (then (global.get $returned))
            (else (call_indirect (result i32) (global.get $wait)))))
        (global.set $has_returned (i32.const 0))
        (call $take_steps (i32.const -1))
        (return (local.get $result))))
    (call $take_steps (i32.const -1)))

  (call $declare_overflow)
  ;; 1 marks a function that checks the stack itself, and so fails in its own way.
  (if (result i32) (i32.eq (local.get $failure) (i32.const 1))
    (then
      (call $call_unguarded
        (local.get 0) (local.get 1) (local.get 2) (local.get 3)
        (local.get 4) (local.get 5) (local.get 6) (local.get 7) (local.get $function)))
    (else (call $raise_overflow) (local.get $failure)))
  (call $PyUnstable_ThreadState_ResetStackProtection (call $PyThreadState_Get)))

(func (export "call_with_room")
  (param i32 i32 i32 i32 i32 i32 i32 i32) (param $function i32) (result i32)
  (global.set $returned
    (call $call_unguarded
      (local.get 0) (local.get 1) (local.get 2) (local.get 3)
      (local.get 4) (local.get 5) (local.get 6) (local.get 7) (local.get $function)))
  (global.set $has_returned (i32.const 1))
  (global.get $returned))

;; The stack in Python's memory must last too. CPython's own check is fatal after a call that
;; takes more than 8 KB of it, as NumPy's do.
(func $has_own_stack (result i32)
  (i32.ge_u (call $emscripten_stack_get_free) (i32.const 200_000)))

(func $take_steps (param $count i32)
  (global.set $steps_left (i32.sub (global.get $steps_left) (local.get $count)))
  (global.set $room (i32.add (global.get $room) (i32.mul (local.get $count) (global.get $step)))))

;; Takes at least 128 bytes of the engine's stack for each level, however it is compiled:
;; sixteen numbers must outlast a call that could change the memory they came from.
(func $fill_stack (export "fill_stack") (param $levels i32) (result i64)
  (if (i32.eqz (local.get $levels)) (then (return (i64.const 0))))
  (i64.load offset=0 (local.get $levels)) (i64.load offset=8 (local.get $levels))
  (i64.load offset=16 (local.get $levels)) (i64.load offset=24 (local.get $levels))
  (i64.load offset=32 (local.get $levels)) (i64.load offset=40 (local.get $levels))
  (i64.load offset=48 (local.get $levels)) (i64.load offset=56 (local.get $levels))
  (i64.load offset=64 (local.get $levels)) (i64.load offset=72 (local.get $levels))
  (i64.load offset=80 (local.get $levels)) (i64.load offset=88 (local.get $levels))
  (i64.load offset=96 (local.get $levels)) (i64.load offset=104 (local.get $levels))
  (i64.load offset=112 (local.get $levels)) (i64.load offset=120 (local.get $levels))
  (call $fill_stack (i32.sub (local.get $levels) (i32.const 1)))
  i64.mul i64.add i64.mul i64.add i64.mul i64.add i64.mul i64.add
  i64.mul i64.add i64.mul i64.add i64.mul i64.add i64.mul i64.add)

;; CPython's checks fail in the last 16 KB of its stack, and it wants a stack of at least 24 KB.
;; This tells it that those 16 KB begin just above here.
(func $declare_overflow
  (local $end i32)
  (local.set $end (i32.sub (global.get $__stack_pointer) (i32.const 16000)))
  (drop
    (call $PyUnstable_ThreadState_SetStackProtection
      (call $PyThreadState_Get)
      (local.get $end)
      (i32.add (i32.sub (call $emscripten_stack_get_base) (local.get $end)) (i32.const 9000)))))

;; The check adds a string to its message. An empty one is put on the stack for it.
(func $raise_overflow
  (global.set $__stack_pointer (i32.sub (global.get $__stack_pointer) (i32.const 16)))
  (i32.store8 (global.get $__stack_pointer) (i32.const 0))
  (drop (call $Py_EnterRecursiveCall (global.get $__stack_pointer)))
  (global.set $__stack_pointer (i32.add (global.get $__stack_pointer) (i32.const 16))))
