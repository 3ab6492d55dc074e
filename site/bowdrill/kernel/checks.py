"""Runs an exercise's `assert` statements, and explains the first that fails."""

import ast
import reprlib
import traceback
from collections.abc import Callable
from typing import Any

from bowdrill.kernel.messages import hint_for, say

RELATIONS = {
    ast.Eq: "",
    ast.Is: "",
    ast.NotEq: "≠ ",
    ast.IsNot: "≠ ",
    ast.Lt: "< ",
    ast.LtE: "≤ ",
    ast.Gt: "> ",
    ast.GtE: "≥ ",
    ast.In: "∈ ",
    ast.NotIn: "∉ ",
}
CLOSENESS = ("isclose", "allclose", "array_equal")
LONGEST_VALUE = 120


class CheckFailed(BaseException):
    """Ends the checks. It is not an Exception, so that a check's own `except` lets it through."""


class Rewriter(ast.NodeTransformer):
    """Turns each `assert` into a call of `__verify__` with its number."""

    def __init__(self) -> None:
        self.asserts: list[ast.Assert] = []

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        self.asserts.append(node)
        # The unused lambda keeps the assert's names visible to `locals()` in nested functions.
        keep = f"lambda: ({ast.unparse(node.test)}, {ast.unparse(node.msg or ast.Constant(''))})"
        call = ast.parse(f"__verify__({len(self.asserts) - 1}, locals(), {keep})").body[0]
        return ast.copy_location(call, node)


def run_checks(
    checks: str,
    namespace: dict[str, Any],
    language: str,
    prepare: Callable[[ast.Module], None] = lambda _: None,
) -> tuple[bool, str]:
    """Returns whether all checks passed, and what to tell the student.

    The student's namespace is left as it was. `prepare` may rewrite each statement before it runs.
    """
    rewriter = Rewriter()
    original = ast.parse(checks)
    inputs = {
        n.id for n in ast.walk(original) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
    }
    inputs |= {n.arg for n in ast.walk(original) if isinstance(n, ast.arg)}
    scope = dict(namespace)

    def verify(number: int, local: dict[str, Any], _keep: object) -> None:
        if failure := explain(rewriter.asserts[number], scope | local, inputs, language):
            raise CheckFailed(failure)

    scope["__verify__"] = verify
    for statement in ast.parse(checks).body:
        case = ast.unparse(statement).partition("\n")[0]
        module = ast.fix_missing_locations(ast.Module([rewriter.visit(statement)], []))
        prepare(module)
        try:
            exec(compile(module, "<checks>", "exec"), scope)
        except CheckFailed as failure:
            return False, str(failure)
        except Exception as error:
            return False, say(language, "raised", case=case, error=describe(error, language))
    return True, say(language, "passed")


def explain(node: ast.Assert, scope: dict[str, Any], inputs: set[str], language: str) -> str:
    """Says why an assert fails, or returns "" if it holds. Each part of it is evaluated once."""

    def value_of(part: ast.expr, **extra: object) -> Any:
        expression = ast.fix_missing_locations(ast.Expression(part))
        return eval(compile(expression, "<checks>", "eval"), scope | extra)

    test = node.test
    got_name, wanted_name = ast.Name("__got__", ast.Load()), ast.Name("__wanted__", ast.Load())
    subject, wanted, relation = test, None, ""
    if isinstance(test, ast.Compare) and len(test.ops) == 1:
        subject, wanted, relation = test.left, test.comparators[0], RELATIONS[type(test.ops[0])]
        test = ast.Compare(got_name, test.ops, [wanted_name])
    elif isinstance(test, ast.Call) and ast.unparse(test.func).endswith(CLOSENESS):
        subject, wanted, relation = test.args[0], test.args[1], "≈ "
        test = ast.Call(test.func, [got_name, wanted_name, *test.args[2:]], test.keywords)

    case = ast.unparse(subject)
    try:
        got = value_of(subject)
        if wanted is None:
            if got:
                return ""
            failure = say(language, "untrue", case=case)
        else:
            expected = value_of(wanted)
            try:
                if value_of(test, __got__=got, __wanted__=expected):
                    return ""
            except (TypeError, ValueError):  # None, say, cannot be compared with a number.
                pass
            failure = say(
                language, "gave", case=case, got=brief(got), wanted=relation + brief(expected)
            )
    except Exception as error:
        failure = say(language, "raised", case=case, error=describe(error, language))

    names = dict.fromkeys(n.id for n in ast.walk(subject) if isinstance(n, ast.Name))
    values = [f"{n} = {brief(scope[n])}" for n in names if n in inputs and n in scope and n != case]
    values = [text for text in values if " = <" not in text and " at 0x" not in text]
    where = say(language, "where", values=", ".join(values)) if values else ""
    try:
        advice = f"\n{value_of(node.msg)}" if node.msg else ""
    except Exception:
        advice = ""
    return where + failure + advice


def brief(value: Any) -> str:
    value = value.tolist() if hasattr(type(value), "tolist") else value
    if isinstance(value, float):
        return repr(round(value, 10))
    short = reprlib.Repr()
    short.maxlist = short.maxtuple = short.maxdict = short.maxset = 12
    short.maxstring = short.maxother = 100
    text = short.repr(value)
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"


def describe(error: Exception, language: str) -> str:
    """Describes an error, with the student's line that raised it and a hint."""
    summary = f"{type(error).__name__}: {error}"[:500]
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith("<cell")
    ]
    places = [f"{say(language, 'line', line=f.lineno)}: `{f.line}`" for f in frames[-1:]]
    return "\n".join(filter(None, [summary, *places, hint_for(language, summary)]))
