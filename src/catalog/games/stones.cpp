#include "catalog/entries.hpp"
#include "catalog/game_problem.hpp"
#include "contests/contests.hpp"
#include "formats/stones_reader.hpp"
#include "formats/text.hpp"
#include "solvers/stones_chain.hpp"

namespace zugzwang {
namespace {

using Counts = std::array<std::uint64_t, 3>;

/// What follows if Alice opens with that residue.
std::string opening_reason(const Counts& counts, std::uint64_t opening) {
  const std::uint64_t other = 3 - opening;
  if (counts.at(opening) == 0)
    return fmt::format("Alice cannot open with a {}: there is none.\n", opening);
  const std::uint64_t same_left = counts.at(opening) - 1;
  const std::uint64_t chain = safe_chain(same_left, counts.at(other));
  const std::uint64_t safe = 1 + chain + counts[0];
  const std::uint64_t left = same_left + counts.at(other) - chain;
  const std::string end = left == 0
                              ? "No stone is left then, so Bob wins"
                              : fmt::format("Then only {}s are left, and {} must take one and lose",
                                            same_left > counts.at(other) ? opening : other,
                                            safe % 2 == 0 ? "Alice" : "Bob");
  return fmt::format(
      "If Alice opens with a {0}, the safe order is {0}, {0}, {1}, {0}, {1}, ... It lasts for {2}; "
      "with the zeros that is {3}.\n  {4}.\n",
      opening, other, counted(1 + chain, "stone"), counted(safe, "safe move"), end);
}

std::string reason(const Stones& game) {
  Counts counts{};
  for (std::size_t kind = 0; kind < game.residues().size(); ++kind) {
    counts.at(game.residues()[kind]) = game.start().left[kind];
  }
  return fmt::format(
      "Only the residues modulo 3 matter: {}, {} and {}.\n"
      "Opening with a 0 loses at once; after the opening, a 0 only passes the turn.\n{}{}",
      counted(counts[0], "zero"), counted(counts[1], "one"), counted(counts[2], "two"),
      opening_reason(counts, 1), opening_reason(counts, 2));
}

class StonesProblem final : public GameProblem<Stones> {
 public:
  StonesProblem(const Stones::Counts& counts, std::uint64_t modulus)
      : GameProblem({Stones::from_counts(counts, modulus)}, &stones_contest()) {
    weight = counts.size();
  }

  [[nodiscard]] Analysis analyse(const Settings& settings) const override {
    Analysis analysis = GameProblem::analyse(settings);
    if (notation().game.modulus() == 3) analysis.reason = reason(notation().game);
    return analysis;
  }
};

Stones::Counts counts_in(std::string_view text, std::uint64_t modulus) {
  Stones::Counts counts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view field = text.substr(start, text.find(',', start) - start);
    const std::string_view digits = trimmed(field);
    const auto count = to_number<std::uint64_t>(digits);
    if (!count && !digits.empty() && std::ranges::all_of(digits, is_digit)) {
      throw LimitError(fmt::format("{} stones of one residue are past the limit of {}", digits,
                                   Stones::max_count));
    }
    if (!count)
      throw Error("--counts takes whole numbers parted by commas, such as 4,1,2, not " +
                  in_quotes(text));
    counts.emplace(counts.size(), *count);
    start += field.size() + 1;
  }
  if (counts.size() == modulus) return counts;
  throw Error(fmt::format("--counts takes {} numbers, one for each residue from 0 up, not {}",
                          modulus, counts.size()));
}

ProblemReader read_stones(Source& source, const Arguments& arguments,
                          const Settings& /*settings*/) {
  allow_only_from_list(arguments);
  const std::uint64_t modulus = arguments.number("--modulus", 2, Stones::max_modulus).value_or(3);
  if (const auto text = arguments.text("--counts")) {
    return [counts = counts_in(*text, modulus), modulus, given = false]() mutable {
      return std::exchange(given, true) ? nullptr
                                        : std::make_unique<StonesProblem>(counts, modulus);
    };
  }
  const auto stones =
      std::make_shared<StonesReader>(source, modulus, arguments.either("--header", "yes", "no"));
  return [&source, stones, modulus]() -> std::unique_ptr<Problem> {
    const std::optional<StonesInput> input = stones->next();
    if (!input) return nullptr;
    auto problem = source.blaming(
        input->place, [&] { return std::make_unique<StonesProblem>(input->counts, modulus); });
    problem->place = input->place;
    return problem;
  };
}

}  // namespace

Entry stones_entry() {
  return {.names = names_of<Stones>,
          .summary = "Stone Game IX (LeetCode 2029)",
          .example = "'[5,1,2,4,3]'",
          .options = {{"--modulus", "M", "the modulus, in place of 3", reading_verbs},
                      {"--counts", "A,B,C", "the stones of each residue, in place of an input",
                       reading_verbs},
                      judge_option,
                      header_option},
          .reader = read_stones,
          .input_option = "--counts",
          .contest = &stones_contest()};
}

}  // namespace zugzwang
