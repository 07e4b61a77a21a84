"""Calls the learner's function with the grids on standard input, one JSON array a line."""

import ast
import json
import sys
import types


class WithoutLeftOverCalls(ast.NodeTransformer):
    """A call while the file loads could spoil the function's globals, so it just gives 0."""

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
            return node
        if isinstance(node, ast.Assert):
            return ast.copy_location(ast.Pass(), node)
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "FUNCTION_NAME":
            return ast.copy_location(ast.Constant(0), node)
        return self.generic_visit(node)


def load(path: str) -> types.ModuleType:
    with open(path, encoding="utf-8") as file:
        tree = WithoutLeftOverCalls().visit(ast.parse(file.read(), path))
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    exec(compile(tree, path, "exec"), module.__dict__)
    return module


def main() -> None:
    grids = [json.loads(line) for line in sys.stdin]
    function = getattr(load(sys.argv[1]), "FUNCTION_NAME", None)
    if function is None:
        sys.exit("The file has no function `FUNCTION_NAME`. To judge a whole program, use `-- COMMAND`.")
    print("ANSWER_MARK", function(*grids), file=sys.__stdout__)


main()
