"""The syntax trees of C, C++, Java and JavaScript, read through one set of names."""

from collections.abc import Iterator
from importlib import import_module

from tree_sitter import Language as Grammar
from tree_sitter import Node, Parser

from grader.languages.known import CPP, JAVA, JAVASCRIPT, C
from grader.languages.language import Language

GRAMMARS = {
    C.name: "tree_sitter_c",
    CPP.name: "tree_sitter_cpp",
    JAVA.name: "tree_sitter_java",
    JAVASCRIPT.name: "tree_sitter_javascript",
}
# What each grammar calls one thing. Any other node goes by the grammar's own name.
_SYNONYMS = {
    "number": "number_literal decimal_integer_literal decimal_floating_point_literal",
    "character": "char_literal character_literal",
    "string": "string_literal",
    "boolean": "true false",
    "binary": "binary_expression",
    "unary": "unary_expression",
    "update": "update_expression",
    "assignment": "assignment_expression augmented_assignment_expression",
    "ternary": "conditional_expression ternary_expression",
    "brackets": "parenthesized_expression condition_clause",
    "call": "call_expression method_invocation",
    "arguments": "argument_list",
    "subscript": "subscript_expression array_access",
    "field": "field_expression field_access member_expression",
    "list": "initializer_list array_initializer array",
    "block": "compound_statement statement_block constructor_body",
    "declaration": """local_variable_declaration lexical_declaration variable_declaration
        field_declaration""",
    "parameter": "parameter_declaration optional_parameter_declaration formal_parameter",
    "function": """function_definition method_declaration constructor_declaration
        function_declaration function_expression method_definition arrow_function lambda_expression
        generator_function_declaration""",
    "loop": "for_statement while_statement do_statement",
    "each": "for_range_loop enhanced_for_statement for_in_statement",
    "jump": "break_statement continue_statement",
}
_NAMES = {synonym: name for name, synonyms in _SYNONYMS.items() for synonym in synonyms.split()}
_ATOMS = ("identifier", "number", "character", "string", "call", "subscript", "field", "brackets")


def parse(source: bytes, language: Language) -> Node:
    grammar = Grammar(import_module(GRAMMARS[language.name]).language())
    return Parser(grammar).parse(source).root_node


def form(node: Node | None) -> str:
    return _NAMES.get(node.type, node.type) if node else ""


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def part(node: Node, *fields: str) -> Node | None:
    """The child in the first of these fields that the node has."""
    return next(filter(None, map(node.child_by_field_name, fields)), None)


def parts(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra] if node else []


def descendants(node: Node) -> Iterator[Node]:
    """The node itself and all that it holds, in the order of the source."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(parts(node))


def operator(node: Node) -> str:
    found = part(node, "operator") or next((c for c in node.children if not c.is_named), None)
    return {"and": "&&", "or": "||"}.get(text(found), text(found))


def operand(node: Node) -> str:
    """Its code, safe to put beside any operator."""
    is_atom = form(node) in _ATOMS and not text(node).startswith("-")
    return text(node) if is_atom else f"({text(node)})"


def spliced(whole: Node, inner: Node, code: str) -> str:
    """The code of `whole`, with `code` in place of a node inside it."""
    source, start = whole.text or b"", whole.start_byte
    before, after = source[: inner.start_byte - start], source[inner.end_byte - start :]
    return before.decode(errors="replace") + code + after.decode(errors="replace")


def called(call: Node) -> tuple[Node | None, Node | None]:
    """The name of the function that is called, and the object that it is called on."""
    function = part(call, "function")
    if function is None:
        return part(call, "name"), part(call, "object")
    if form(function) == "field":
        return part(function, "field", "property"), part(function, "argument", "object")
    return part(function, "name") or function, None


def arguments(call: Node) -> list[Node]:
    return parts(part(call, "arguments"))


def indexed(subscript: Node) -> tuple[Node | None, Node | None]:
    """The array and the index."""
    index = part(subscript, "index") or next(iter(parts(part(subscript, "indices"))), None)
    return part(subscript, "argument", "array", "object"), index
