"""Prints, for each Python file under a root, where its calls name their callee and where it defines things."""
import ast
import json
import pathlib
import sys

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def callees(node):
    if isinstance(node, ast.Call):
        return [node.func]
    return getattr(node, "decorator_list", [])


def describe(path, root):
    source = path.read_bytes()
    lines = source.splitlines()
    sites, kinds = [], {}
    for node in ast.walk(ast.parse(source)):
        for callee in callees(node):
            if isinstance(callee, (ast.Name, ast.Attribute)):
                name = callee.id if isinstance(callee, ast.Name) else callee.attr
                # The parser counts UTF-8 bytes, and a language server UTF-16 units.
                before = lines[callee.end_lineno - 1][: callee.end_col_offset].decode()
                character = len(before.encode("utf-16-le")) // 2 - 1
                sites.append({"name": name, "line": callee.end_lineno - 1, "character": character})
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.ClassDef):
                kinds[child.lineno] = "constructor"
            elif isinstance(child, FUNCTIONS):
                kinds[child.lineno] = "method" if isinstance(node, ast.ClassDef) else "function"
    return {"file": path.relative_to(root).as_posix(), "sites": sites, "kinds": kinds}


def main():
    root = pathlib.Path(sys.argv[1])
    for path in sorted(root.rglob("*.py")):
        print(json.dumps(describe(path, root)))


main()
