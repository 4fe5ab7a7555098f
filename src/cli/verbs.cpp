#include "cli/verbs.hpp"

#include <array>

#include "formats/text.hpp"

namespace zugzwang {

std::span<const Option> common_options() {
  static constexpr std::array<Option, 5> options{{
      {"--from", "FORMAT", "list, edges, matrix, dimacs, dot or graph6, if the text cannot tell"},
      {"--threads", "N", "the most threads (default: all cores)"},
      {"--max-memory", "SIZE", "such as 512M or 8G (default: what is available)"},
      {"--help", "", "print help"},
      {"--version", "", "print the version"},
  }};
  return options;
}

std::span<const Verb> verbs() {
  static const std::array all{solve_verb(),  explain_verb(), play_verb(),     prove_verb(),
                              verify_verb(), stress_verb(),  generate_verb(), census_verb()};
  return all;
}

std::vector<Option> game_options(const Verb& verb, const Entry& entry) {
  std::vector<Option> options;
  if (verb.takes == nullptr || !verb.takes(entry)) return options;
  for (const Option& option : entry.options) {
    for (std::string_view names = option.verbs; !names.empty();) {
      if (pop_word(names) == verb.name) options.push_back(option);
    }
  }
  return options;
}

}  // namespace zugzwang
