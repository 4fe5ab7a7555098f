#include <fmt/format.h>

#include "kit/stress/languages/each.hpp"

namespace zugzwang {

Language python_language() {
  constexpr std::string_view is_python_2 = "it is Python 2, and stress runs Python 3";
  return {
      .name = "Python",
      .endings = {".py", ".py3"},
      .mark = R"(\bdef\s+{method}\b|\b{method}\s*=\s*lambda\b)",
      .main_mark =
          R"(\b(input|raw_input)\s*\(\s*["')]|\bsys\.stdin\b|\bimport\b.*\bstdin\b|\bopen\s*\(\s*0|\bos\.read\s*\(\s*0|^def main\b)",
      .weak_main_mark =
          R"(\bstdin\b|\binput\s*\(|=\s*input\s*($|[;,])|\b(FileIO|mmap|read|fdopen)\s*\(\s*0\b)",
      // A program in any language may call a function of its own `input`.
      .never =
          R"(^\s*(#\s*include\b|(func|fn|function|const|let|var)\s+\w+\s*[(=])|\bvoid\s+\w+\s*\()",
      .inert = fmt::format("#.*|{}|{}", python_long_strings, quoted_strings),
      .keyword = R"(\bdef\s+)",
      .names_receiver = true,
      .tools = {{"python3", "python3"}},
      .paste =
          {.files = {{"driver.py", driver_py},
                     {"zugzwang_newer.py", zugzwang_newer_py},
                     {"zugzwang_depth.py", zugzwang_depth_py}},
           .run =
               R"(exec python3 -B "$FOLDER/driver.py" "$FOLDER/zugzwang_submission.py" "$ORIGIN" )"
               "$METHOD $TYPES"},
      // A script has no build, but one that does not even parse must not be called a crash.
      // A version manager's `python3` starts far more slowly than the one that it stands for.
      .program = {.files = {{"sitecustomize.py", sitecustomize_py},
                            {"zugzwang_depth.py", zugzwang_depth_py}},
                  .build = "python3 -m py_compile *.py && "
                           "python3 -c 'import sys; print(sys.executable)' >interpreter",
                  .run = R"(IFS= read -r python <"$FOLDER/interpreter"; PYTHONPATH="$FOLDER" )"
                         R"(exec "$python" -B "$FOLDER/zugzwang_submission.py")"},
      .lacks = {
          {"name '(xrange|unicode|unichr|basestring|long|raw_input|cmp|izip|imap)' is not defined|"
           "has no attribute '(iter(items|keys|values)|has_key|maxint|izip|imap)'|"
           "Missing parentheses in call to|No module named 'Queue'",
           is_python_2},
          // That is how the contest's Python 2 class opens, and these were lists and integers
          // there.
          {"^(Type|Attribute)Error.*\\b(float|range|map|filter|zip|dict_(keys|values|items))\\b",
           is_python_2, R"(class Solution\(object\))"},
          {"name 'Sorted(List|Dict|Set)' is not defined|No module named 'sortedcontainers'",
           "it needs the package python3-sortedcontainers"},
          {"name '(cbrt|exp2|fma|call|replace|binomialvariate|kde|kde_random|Placeholder|"
           "PatternError|Self|Never|NoDefault|ReadOnly|TypeAliasType|TypeIs)' is not defined|"
           "has no attribute 'from_number'|'int' object has no attribute 'is_integer'|"
           "'bytearray' object has no attribute 'resize'|"
           "'memoryview' object has no attribute '(count|index)'|"
           "(map|replace|reduce)\\(\\) takes no keyword arguments",
           "it needs a later Python, such as conda-forge's package python"},
          {"^(ModuleNotFound|Import)Error|module '\\w+' has no attribute|can't open file",
           "this Python lacks something that it uses"}}};
}

}  // namespace zugzwang
