"""Prints Pyodide's pyconfig.h, which its package lacks, from the values that its library records.

Usage: pyconfig.py PYTHON_STDLIB_ZIP ANOTHER_PYCONFIG_H
"""

import ast
import re
import sys
import zipfile
from pathlib import Path

library, other_header = sys.argv[1:]
record = zipfile.ZipFile(library).read("_sysconfigdata__emscripten_wasm32-emscripten.py").decode()
literal = next(node for node in ast.walk(ast.parse(record)) if isinstance(node, ast.Dict))
values = {
    key.value: value.value
    for key, value in zip(literal.keys, literal.values)
    if isinstance(key, ast.Constant) and isinstance(value, ast.Constant)
}
names = re.findall(r"^(?:/\* )?# *(?:define|undef) (\w+)", Path(other_header).read_text(), re.M)
print("#pragma once")
for name in sorted(set(names)):
    if values.get(name):
        print(f"#define {name} {values[name]!s}")
