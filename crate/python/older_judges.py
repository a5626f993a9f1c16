"""What an older Python, as the judges have, would refuse in a program that this one compiles."""

import ast
import builtins

SWEA_VERSION = (3, 7)
GENERICS = {"list", "dict", "set", "frozenset", "tuple", "type", "deque", "defaultdict"}


def warnings_in(code):
    """Each is a `Warning`, as `check/src/protocol.rs` has it."""
    tree = ast.parse(code)
    newer = {"kind": "newer-python", "subject": "%d.%d" % SWEA_VERSION}
    try:
        ast.parse(code, feature_version=SWEA_VERSION)
    except SyntaxError as error:
        yield dict(newer, line=error.lineno)

    defined = definitions(tree)
    if "annotations" in defined:  # From `__future__`, which keeps them from being evaluated.
        return
    for node in (node for hint in evaluated_hints(tree) for node in ast.walk(hint)):
        is_generic = isinstance(node, ast.Subscript) and getattr(node.value, "id", "") in GENERICS
        if is_generic or isinstance(node, ast.BinOp):
            yield dict(newer, line=node.lineno)
        elif isinstance(node, ast.Name) and not hasattr(builtins, node.id):
            if defined.get(node.id, defined.get("*", node.lineno)) >= node.lineno:
                yield {"kind": "undefined-annotation", "line": node.lineno, "subject": node.id}


def definitions(tree):
    """The first line after which each name exists. A class does not until its body has run."""
    lines = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            names = [(alias.asname or alias.name).split(".")[0] for alias in node.names]
        elif isinstance(node, (ast.ClassDef, ast.FunctionDef)):
            names = [node.name]
        else:
            names = [node.id] if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else []
        for name in names:
            line = getattr(node, "end_lineno", node.lineno)
            lines[name] = min(lines.get(name, line), line)
    return lines


def evaluated_hints(node, is_in_function=False):
    """All but those of a function's own variables."""
    is_local = is_in_function and isinstance(node, ast.AnnAssign)
    hint = getattr(node, "annotation", None) or getattr(node, "returns", None)
    if hint and not is_local:
        yield hint
    for child in ast.iter_child_nodes(node):
        yield from evaluated_hints(child, is_in_function or isinstance(node, ast.FunctionDef))
