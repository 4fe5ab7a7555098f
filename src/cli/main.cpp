// The zugzwang command.

#include "built_in_command.hpp"
#include "kit/verbs/verbs.hpp"

int main(int argc, char** argv) {
  using namespace zugzwang;
  const auto make = [] {
    return built_in_command({solve_verb(), explain_verb(), play_verb(), certify_verb(),
                             verify_certificate_verb(built_in_claims), stress_verb(),
                             generate_verb(), pattern_verb(), guess_verb(), problems_verb(),
                             census_verb(), filter_verb()});
  };
  return run_command("zugzwang", make, {argv + 1, argv + argc});
}
