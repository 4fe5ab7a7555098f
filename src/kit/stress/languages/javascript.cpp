#include "kit/stress/languages/each.hpp"

namespace zugzwang {

Language javascript_language() {
  // Debian's packages for Node are in a folder that only Debian's own build of it searches.
  const std::string node =
      R"(NODE_PATH="$NODE_PATH:/usr/share/nodejs" exec node --stack-size=250000 )"
      "--max-old-space-size=$MEGABYTES --enable-source-maps ";
  return {
      .name = "JavaScript",
      .endings = {".cjs", ".js", ".mjs"},
      // A method of a class has no types, which those of C++ and Java have.
      .mark =
          R"(\bfunction\s+{method}\b|\b{method}\s*=|(^|[{};])\s*(static\s+)?{method}\s*\(\s*\w+(\s*,\s*\w+)*\s*\)\s*\{)",
      .main_mark = R"(\bprocess\.stdin\b|\breadFileSync\s*\((\s*0|.*/dev/stdin))",
      .weak_main_mark =
          R"(\bstdin\b|\b(readFileSync|readline)\s*\(|\b(readSync|fstatSync)\s*\(\s*0)",
      .tools = {{"node", "nodejs"}},
      .paste = {.files = {{"driver.cjs", driver_js},
                          {"calls.cjs", calls_js},
                          {"queues.cjs", queues_js},
                          {"newer.cjs", newer_js}},
                .additions = {{.after = ";globalThis.zugzwangEvaluate = (name) => eval(name);"}},
                .run = node +
                       R"("$FOLDER/driver.cjs" "$FOLDER/zugzwang_submission.cjs" $METHOD $TYPES)"},
      // Only its ending tells Node that a file is a module.
      .program = {.files = {{"judge.cjs", judge_js}, {"newer.cjs", newer_js}},
                  .build = R"(if grep -qE '^\s*(import\s|export\s)' zugzwang_submission.cjs; )"
                           "then mv zugzwang_submission.cjs zugzwang_submission.mjs; fi; "
                           "node --check zugzwang_submission.?js",
                  .run = node + R"(-r "$FOLDER/judge.cjs" "$FOLDER"/zugzwang_submission.?js)"},
      .lacks = {
          {"ReferenceError: _ is not defined", "it needs the package node-lodash"},
          {"ReferenceError: (Deno|Bun) is not defined",
           "it is for Deno or Bun, and stress runs Node"},
          {R"(Cannot find module '[./])", needs_other_files},
          {"ReferenceError: ((Min|Max)?(PriorityQueue|Heap)|Stack|(Doubly)?LinkedList(Node)?|"
           "EnhancedSet|Trie(Node)?|(Directed)?Graph|(BinarySearch|Avl)Tree(Node)?) is not def|"
           "Cannot find (module|package) '@datastructures-js",
           "it uses the contest's datastructures-js, of which stress has only the global "
           "Queue and Deque"},
          {R"(\.(fromAsync|withResolvers|(is|to)WellFormed|transfer(ToFixedLength)?))"
           " is not a function",
           "it needs Node 22 or later, such as conda-forge's package nodejs"},
          {"Cannot find (module|package)", "this Node lacks something that it uses"}}};
}

Language typescript_language() {
  Language language = javascript_language();
  language.name = "TypeScript";
  language.endings = {".ts", ".mts", ".cts"};
  language.mark = R"({method}\s*(=\s*(function\s*)?)?\(\s*\w+\s*:)";
  language.always = R"(:\s*(number|string|bigint|boolean|any|void|Array<))";
  language.tools.insert(language.tools.begin(), {"tsc", "node-typescript"});
  // Only the errors from 1000 to 1999 are of syntax. Those of types may be the library's age.
  language.paste.build = language.program.build =
      "tsc --target esnext --module commonjs --lib esnext --skipLibCheck --noResolve "
      "--esModuleInterop --inlineSourceMap zugzwang_submission.ts >errors; "
      "! grep -E 'error TS1[0-9]{3}:' errors && mv zugzwang_submission.js zugzwang_submission.cjs";
  return language;
}

}  // namespace zugzwang
