#include "games/built_in.hpp"

#include <fmt/format.h>

#include "games/common/reading.hpp"
#include "games/common/usual_instance.hpp"
#include "games/stones/problem.hpp"
#include "games/stones/reader.hpp"
#include "games/stones/words.hpp"
#include "kit/problem/problem.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

std::unique_ptr<Instance> stones_instance(const Stones::Counts& counts, std::uint64_t modulus,
                                          std::span<const std::int64_t> values = {}) {
  StonesWords::Values shown;
  for (const std::int64_t value : values)
    shown.emplace_back(residue_of(value, modulus), std::to_string(value));
  auto instance = instance_of(
      std::make_shared<StonesWords>(Stones::from_counts(counts, modulus), std::move(shown)),
      &stones_contest());
  instance->weight = counts.size();
  return instance;
}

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

InstanceReader read_stones(Source& source, const Arguments& arguments,
                           const Settings& /*settings*/) {
  allow_only_from_list(arguments);
  const std::uint64_t modulus = arguments.number("--modulus", 2, Stones::max_modulus).value_or(3);
  if (const auto text = arguments.text("--counts")) {
    return only_instance(stones_instance(counts_in(*text, modulus), modulus));
  }
  const auto stones =
      std::make_shared<StonesReader>(source, modulus, arguments.either("--header", "yes", "no"));
  if (arguments.has("--svg") || arguments.has("--html"))
    stones->keep_values(StonesWords::most_values);
  return [&source, stones, modulus]() -> std::unique_ptr<Instance> {
    const std::optional<StonesInput> input = stones->next();
    if (!input) return nullptr;
    auto instance = source.blaming(
        input->place, [&] { return stones_instance(input->counts, modulus, input->values); });
    instance->place = input->place;
    return instance;
  };
}

Problem& stones_problem() {
  static Problem problem(std::make_unique<detail::ProblemOf<StoneGameIX>>(), stones_names().game);
  problem.is_trusted = true;
  return problem;
}

}  // namespace

Entry stones_entry() {
  return {.names = stones_names(),
          .summary = "Stone Game IX (LeetCode 2029)",
          .example = "'[5,1,2,4,3]'",
          .options = {{"--modulus", "M", "the modulus, in place of 3"},
                      {"--counts", "A,B,C", "the stones of each residue, in place of an input"},
                      judge_option,
                      header_option},
          .reader = read_stones,
          .input_option = "--counts",
          .contest = &stones_contest(),
          .as_problem = stones_problem,
          .number = 2029};
}

}  // namespace zugzwang
