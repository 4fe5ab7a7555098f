"""One program that runs a right solution and its mutants on each case.

They share the start of a process and the work of the rules. It gives the first answer that differs
from the right solution's, so it is wrong on just the cases on which one of the mutants is.
"""

import re

PYTHON_PROGRAM = """
import io, sys
from contextlib import redirect_stdout

text, outputs = sys.stdin.buffer.read(), []
for code in CODES:
    sys.stdin = io.TextIOWrapper(io.BytesIO(text))
    with redirect_stdout(io.StringIO()) as output:
        exec(code, {})
    outputs.append(output.getvalue())
print(next((other for other in outputs if other != outputs[0]), outputs[0]), end="")
"""

CPP_PROGRAM = """
int main() {
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  std::streambuf* const screen = std::cout.rdbuf();
  std::vector<std::string> outputs;
  for (const auto run : {RUNS}) {
    std::istringstream input(text);
    std::ostringstream output;
    std::cin.rdbuf(input.rdbuf());
    std::cout.rdbuf(output.rdbuf());
    run();
    outputs.push_back(output.str());
    if (outputs.back() != outputs[0]) break;
  }
  std::cout.rdbuf(screen);
  std::cout << outputs.back();
}
"""

CPP_PASTE = """
class Solution {
 public:
  HEAD {
    const long long answers[] = {CALLS};
    for (const long long answer : answers) {
      if (answer != answers[0]) return answer;
    }
    return answers[0];
  }
};
"""


def can_be_pooled(code: str, suffix: str) -> bool:
    """A paste in Python has little to gain."""
    return suffix == ".cpp" or "class Solution" not in code


def pooled(codes: list[str], suffix: str) -> str:
    """The right solution is the first."""
    if suffix == ".py":
        return PYTHON_PROGRAM.replace("CODES", repr(codes))
    spaces = [f"solution{number}" for number in range(len(codes))]
    each = "".join(f"namespace {name} {{\n{code}}}\n" for name, code in zip(spaces, codes))
    method = re.search(r"public:\n.* (\w+)\((.*)\)(?= \{)", codes[0])
    if not method:
        runs = ", ".join(f"{name}::run" for name in spaces)
        each = each.replace("int main()", "void run()")
        return f"#include <bits/stdc++.h>\n{each}{CPP_PROGRAM.replace('RUNS', runs)}"
    arguments = ", ".join(re.findall(r"\w+(?=,|$)", method[2]))
    calls = ", ".join(f"{name}::Solution().{method[1]}({arguments})" for name in spaces)
    return each + CPP_PASTE.replace("HEAD", method[0].splitlines()[1]).replace("CALLS", calls)
