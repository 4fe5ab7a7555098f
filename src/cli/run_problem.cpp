#include <zugzwang/problem.hpp>

#include <filesystem>

#include "kit/problem/case_order.hpp"
#include "kit/problem/entry.hpp"
#include "kit/verbs/verbs.hpp"

namespace zugzwang {

int detail::run_any_problem(std::unique_ptr<AnyProblem> problem, std::span<const char* const> argv,
                            const std::string& interpreter) {
  const std::filesystem::path path = argv.empty() ? "problem" : argv[0];
  const auto make = [&] {
    const auto own = std::make_shared<Problem>(std::move(problem), path.stem().string());
    // The author hears of a wrong formula at once, also where the case at hand does not need it.
    Verb solve = solve_verb();
    solve.summary = "the answer of a case, who wins, and by which first moves";
    solve.run = [own, run = solve.run](const Call& call) {
      own->check_formula_quickly(call.settings);
      return run(call);
    };
    std::vector<Verb> verbs{solve,           explain_verb(),      play_verb(),
                            prove_verb(),    verify_proof_verb(), stress_verb(),
                            generate_verb(), pattern_verb(),      guess_verb()};
    for (Verb& verb : verbs) {
      verb.run = [own, run = verb.run](const Call& call) {
        check_case_order(*own->definition, call.settings);
        return run(call);
      };
    }
    return Command{
        .summary = own->names.game + " solves its problem exactly, and tests solutions to it.",
        .verbs = verbs,
        .games = {problem_entry(own)},
        .options = {{"--from", "list|contest",
                     "read cases as values, or strictly as a judge's file"}},
        .invocation =
            (interpreter.empty() ? "" : shell_word(interpreter) + ' ') + shell_word(path.string())};
  };
  return run_command(path.filename().string(), make, argv.subspan(argv.empty() ? 0 : 1));
}

}  // namespace zugzwang
