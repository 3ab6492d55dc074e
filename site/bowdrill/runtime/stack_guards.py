"""Gives Pyodide's binary a guard around each C function that can nest deeply.

CPython avoids a stack overflow by watching the stack in its own memory. In WebAssembly most of
a call lies on the engine's stack instead, which Python cannot see and which overflows first.
So each guard counts what its call may take there. stack_guards.wat acts when too little is left.
"""

from dataclasses import dataclass
from pathlib import Path

from bowdrill.runtime.wasm_module import Module, Signature

HERE = Path(__file__).parent
STACK_CHECKS = [
    "_Py_CheckRecursiveCall",
    "Py_EnterRecursiveCall",
    "_Py_ReachedRecursionLimitWithMargin",
]
COPIED_CHECK_BYTES = 100
# As in stack_guards.wat.
MOST_ARGUMENTS = 8
CHECKS_ITSELF = 1

# The most bytes that a call takes, with the unguarded calls between it and the next guard.
INTERPRETER_BYTES = 1500
OTHER_BYTES = 400
# C code may go this much deeper than Python code. So a loop at the very end of a stack
# needs no new stack for each comparison, and there is room to raise an error.
RESERVE_BYTES = 24_000
HAS_ROOM = f"(i32.ge_s (global.get $room) (i32.const {-RESERVE_BYTES}))"
HAS_ROOM_FOR_PYTHON = "(i32.and (i32.ge_s (global.get $room) (i32.const 0)) (call $has_own_stack))"


@dataclass
class Guard:
    function: int
    signature: Signature
    cost: int = OTHER_BYTES
    condition: str = HAS_ROOM
    failure: int = CHECKS_ITSELF

    def definition(self) -> str:
        count = len(self.signature.parameters)
        padding = "(i32.const 0)" * (MOST_ARGUMENTS - count)
        return f"""
        (func $guarded_{self.function} {self.signature}
          (global.set $room (i32.sub (global.get $room) (i32.const {self.cost})))
          (if (result i32) {self.condition}
            (then (call $guarded_{self.function} {self.arguments()}))
            (else (call $call_without_room {self.arguments()} {padding}
              (i32.const {self.function}) (i32.const {self.failure}))))
          (global.set $room (i32.add (global.get $room) (i32.const {self.cost}))))"""

    def case(self) -> str:
        return f"""
        (if (i32.eq (local.get $function) (i32.const {self.function}))
          (then (return (call $guarded_{self.function} {self.arguments()}))))"""

    def arguments(self) -> str:
        return "".join(f"(local.get {i})" for i in range(len(self.signature.parameters)))


def with_guards(binary: bytes, unchecked: dict[int, int], assembler: Path) -> bytes:
    """Returns the binary with guards around the functions that can nest deeply.

    `unchecked` has the functions that never check the stack, and how each reports an error.
    """
    module = Module(binary)
    signatures = module.signatures
    interpreter = module.functions["_PyEval_EvalFrameDefault"]
    nesting = nesting_functions(module) - {interpreter, *unchecked}
    guards = [
        Guard(interpreter, signatures[interpreter], INTERPRETER_BYTES, HAS_ROOM_FOR_PYTHON),
        *(Guard(i, signatures[i]) for i in sorted(nesting) if fits(signatures[i])),
        *(Guard(i, signatures[i], failure=value) for i, value in unchecked.items()),
    ]
    text = f"""
    {"".join(guard.definition() for guard in guards)}
    {(HERE / "recursion_limit.wat").read_text()}
    {(HERE / "stack_guards.wat").read_text()}
    (func $call_unguarded (param {"i32 " * MOST_ARGUMENTS}) (param $function i32) (result i32)
      {"".join(guard.case() for guard in guards)}
      (unreachable))"""
    replaced = [guard.function for guard in guards]
    replaced += [module.functions["exit_promising_task"], module.functions["_Py_Dealloc"]]
    return module.extended(text, assembler, replaced)


def nesting_functions(module: Module) -> set[int]:
    """Finds the functions that check the stack, and those that call themselves."""
    checks = {module.functions[name] for name in STACK_CHECKS}
    # The compiler has made some copies of the inline check into small functions of their own.
    checks |= {i for i in module.callers(checks) if len(module.bodies[i]) < COPIED_CHECK_BYTES}
    recursive = {i for i in module.bodies if module.calls(i, i)}
    return (module.callers(checks) | recursive) - checks


def fits(signature: Signature) -> bool:
    """Tells whether a call can move to another stack: it must use only pointers and integers."""
    parameters = signature.parameters
    return signature.results == ["i32"] and parameters == ["i32"] * len(parameters[:MOST_ARGUMENTS])
