"""The code of a case: one call of a function, or an object and some calls on it."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from keyword import iskeyword
from typing import Any

from grader.run.driving.caller import PRINTS
from grader.spec.calls.literals import literal, plain_value
from grader.spec.calls.signature import SHOWN_BY, Parameter, Signature

_LONGEST_LINE = 1000  # Stock VPL cuts long lines, and a line that starts with a space goes on.
_PIECE = re.compile(r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^,"'])+,?""")


def function_call(signature: Signature, values: Mapping[str, Any], watched: Sequence[str]) -> str:
    """`watched` are the arguments that must change, or must not. They are shown afterwards."""
    given = _literals(signature.parameters, values)
    watched = [name for name in given if name in watched]
    if not (watched or signature.returns or signature.prints):  # It can only change its arguments.
        watched = [name for name, code in given.items() if code.startswith(("[", "{", "set", "np"))]
    lines = [f"{name} = {given[name]}" for name in watched]
    call = _call(signature.name, signature.parameters, given | {name: name for name in watched})
    return _joined([*lines, call + _ending(signature), *watched])


def object_calls(
    signature: Signature, values: Mapping[str, Any], calls: Sequence[Any], queries: Sequence[str]
) -> str:
    """Each of `calls` is a method's name, or a row of that name and its arguments.

    `queries` take no arguments. They come last, to show the state that the calls have left.
    """
    made = _call(signature.name, signature.parameters, _literals(signature.parameters, values))
    lines = [f"{variable_for(signature)} = {made}", *_method_lines(signature, calls)]
    last = [line for line in _method_lines(signature, queries) if not line.endswith(";")]
    return _joined([*lines, *(["# at the end", *last] if last and last != lines[-1:] else [])])


def _method_lines(signature: Signature, calls: Sequence[Any]) -> list[str]:
    assert signature.methods is not None
    own, lines = variable_for(signature), []
    for name, *arguments in (list(one) if isinstance(one, dict) else [one] for one in calls):
        if method := signature.methods.get(name):
            given = _literals(method.parameters, dict(zip(_names(method), arguments, strict=False)))
            lines.append(_call(f"{own}.{name}", method.parameters, given) + _ending(method))
        else:
            is_inherited = signature.has_other_bases and name not in signature.properties
            is_built_in = name in SHOWN_BY and (
                SHOWN_BY[name] in signature.methods or is_inherited or name == "str"
            )
            lines.append(f"{name}({own})" if is_built_in else f"{own}.{name}")
    return lines


def variable_for(signature: Signature) -> str:
    """`bank_account`, for an object of `BankAccount`."""
    name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", signature.name).lower()
    is_taken = name == signature.name or name in (*SHOWN_BY, "set", "np") or iskeyword(name)
    return f"my_{name}" if is_taken else name


def read_calls(
    code: str, signatures: Mapping[str, Signature]
) -> tuple[Signature, dict[str, Any], list[list[Any]]]:
    """What is called, its arguments by name, and the calls on the object if it is a class.

    Raises `SyntaxError`, `ValueError`, `LookupError` or `TypeError` for any other code.
    """
    variables: dict[str, ast.expr] = {}
    described = code.strip().partition("\n#")[0]  # What follows a comment was added to it.
    statements = iter(ast.parse(described).body)
    for statement in statements:
        match statement:
            case (
                ast.Expr(ast.Call(ast.Name(name)) as call)
                | ast.Assign(value=ast.Call(ast.Name(name)) as call)
            ) if name in signatures:
                values = _arguments(call, signatures[name].parameters, variables)
                return signatures[name], values, list(_method_calls(statements, signatures[name]))
            case ast.Assign([ast.Name(name)], value):
                variables[name] = value
    raise ValueError(code)


def _method_calls(statements: Iterator[ast.stmt], signature: Signature) -> Iterator[list[Any]]:
    for statement in statements if signature.methods is not None else ():
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(attr=name)) as call):
                method = (signature.methods or {})[name]
                yield [name, *_arguments(call, method.parameters, {}).values()]
            case ast.Expr(ast.Attribute(attr=name) | ast.Call(ast.Name(name))):
                yield [name]
            case _:
                raise ValueError(ast.unparse(statement))


def _arguments(
    call: ast.Call, parameters: Sequence[Parameter], variables: Mapping[str, ast.expr]
) -> dict[str, Any]:
    nodes = {parameters[at].name: node for at, node in enumerate(call.args)}
    nodes |= {one.arg or "": one.value for one in call.keywords}
    return {
        name: plain_value(variables[node.id] if isinstance(node, ast.Name) else node)
        for name, node in nodes.items()
    }


def _names(signature: Signature) -> list[str]:
    return [parameter.name for parameter in signature.parameters]


def _literals(parameters: Sequence[Parameter], values: Mapping[str, Any]) -> dict[str, str]:
    given = (one for one in parameters if one.name in values)
    return {one.name: literal(values[one.name], one.annotation) for one in given}


def _call(callee: str, parameters: Sequence[Parameter], given: Mapping[str, str]) -> str:
    """By position wherever it can be, since students may name their parameters otherwise."""
    arguments, by_keyword = [], False
    for one in parameters:
        by_keyword |= one.needs_keyword or one.name not in given
        if one.name in given:
            arguments.append(f"{one.name}={given[one.name]}" if by_keyword else given[one.name])
    return f"{callee}({', '.join(arguments)})"


def _ending(signature: Signature) -> str:
    """Where the reference returns nothing, what a student's function returns is free."""
    return ("" if signature.returns else ";") + (f"  {PRINTS}" if signature.prints else "")


def _joined(statements: Sequence[str]) -> str:
    return "".join(_wrapped(statement) + "\n" for statement in statements)


def _wrapped(statement: str) -> str:
    if len(statement) <= _LONGEST_LINE:
        return statement
    lines = [""]
    for piece in _PIECE.findall(statement):
        if len(lines[-1]) + len(piece) > _LONGEST_LINE and piece.startswith(" "):
            lines.append("")
        lines[-1] += piece
    return "\n".join(lines)
