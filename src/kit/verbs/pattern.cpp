#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "engine/core/limits.hpp"
#include "engine/system/whole_file.hpp"
#include "kit/problem/pattern.hpp"
#include "kit/problem/value_reader.hpp"
#include "kit/text/tokens.hpp"
#include "kit/verbs/verbs.hpp"

namespace zugzwang {
namespace {

/// What the operands ask for.
class Request {
 public:
  Request(Parameters input, const std::vector<std::string>& operands)
      : values(input.size()), input_(input), is_given_(input.size()) {
    for (const std::string& operand : operands) read(operand);
    const auto number = std::ranges::find_if(
        input, [](const Parameter& each) { return each.form <= Parameter::Form::numbers; });
    if (number == input.end())
      throw Error("a pattern is over a range of numbers, and this problem's input has only " +
                  names());
    if (axes.empty()) {
      const Range range = widest(input, number->values);
      const bool is_list = number->form == Parameter::Form::numbers;
      const std::string some =
          fmt::format("{}:{}", range.least, std::min(range.most, range.least + (is_list ? 7 : 99)));
      throw Error(fmt::format("pattern takes one or two ranges, such as {}={}", number->name,
                              is_list ? fmt::format("[{0},{0}]", some) : some));
    }
    fill_counts();
  }

  std::vector<Pattern::Axis> axes;
  CaseValues values;

 private:
  [[nodiscard]] std::string names() const {
    return joined(input_, ", ", [](const Parameter& parameter) { return parameter.name; });
  }

  [[nodiscard]] CaseRow value_in(std::string_view text, const Parameter& parameter) const {
    Source source = Source::from_text(std::string(trimmed(text)), "<argument>");
    CaseRow row = read_value(source, input_, parameter).row;
    if (source.skip_space() != 0) refuse_next(source, fmt::format("the end of {}", parameter.name));
    return row;
  }

  /// A number, or a range of them.
  void add_item(std::size_t at, std::string_view text, const std::string& name) {
    const Parameter number{Parameter::Form::number, name, 1, input_[at].values};
    const std::size_t colon = text.find(':');
    const std::int64_t least = values[at].emplace_back(value_in(text.substr(0, colon), number)[0]);
    if (colon == std::string_view::npos) return;
    const Range range{least, value_in(text.substr(colon + 1), number)[0]};
    if (range.least > range.most)
      throw Error(fmt::format("the range of {} needs its lower end first", name));
    axes.push_back({at, values[at].size() - 1, name, range});
  }

  void read(std::string_view operand) {
    const std::size_t equals = operand.find('=');
    const std::size_t at =
        std::ranges::find(input_, trimmed(operand.substr(0, equals)), &Parameter::name) -
        input_.begin();
    if (equals == std::string_view::npos || at == input_.size())
      throw Error(fmt::format("{} is not NAME=A:B or NAME=VALUE, with one of the names {}",
                              in_quotes(operand), names()));
    const Parameter& parameter = input_[at];
    if (is_given_[at]) throw Error(fmt::format("{} is given twice", parameter.name));
    is_given_[at] = true;
    const std::string_view text = trimmed(operand.substr(equals + 1));
    if (parameter.form == Parameter::Form::number) {
      add_item(at, text, std::string(parameter.name));
    } else if (parameter.form == Parameter::Form::numbers && text.starts_with('[') &&
               text.ends_with(']') && text.find(':') != std::string_view::npos) {
      for (const auto item : std::views::split(text.substr(1, text.size() - 2), ','))
        add_item(at, {item.begin(), item.end()},
                 fmt::format("{}[{}]", parameter.name, values[at].size()));
      check_widest_limits(Source::from_text("", "<argument>"), {}, input_, parameter, values[at]);
    } else if (!parameter.has_letters() && text.find(':') != std::string_view::npos) {
      throw Error(fmt::format(
          "a range is of a Number, or of an item of a Numbers, as in x=[0:7,3]; {} is {}",
          parameter.name, limits_text(parameter)));
    } else {
      values[at] = value_in(text, parameter);
    }
  }

  /// A Number that is the count of a list need not be given.
  void fill_counts() {
    for (std::size_t at = 0; at < input_.size(); ++at) {
      const Limits& count = input_[at].count;
      const bool is_wanted =
          count.is_fixed && count.most.place != Limit::nowhere && !is_given_[count.most.place];
      if (!is_given_[at] || !is_wanted || input_[at].form == Parameter::Form::rows) continue;
      set_named(count, count_of(input_, values, at), values);
      is_given_[count.most.place] = true;
    }
    const auto missing = std::ranges::find(is_given_, false);
    if (missing == is_given_.end()) return;
    const Parameter& parameter = input_[missing - is_given_.begin()];
    throw Error(fmt::format("pattern also needs {}=VALUE, which is {}", parameter.name,
                            limits_text(parameter)));
  }

  Parameters input_;
  std::vector<bool> is_given_;
};

ExitCode run_pattern(const Call& call) {
  constexpr std::uint64_t most_starts = 10'000'000;
  constexpr std::uint64_t most_drawn = 300'000;
  Problem& problem = *call.entry->problem;
  call.arguments.refuse_both("--losing", "--answer");
  const Request request(problem.input, call.arguments.operands);
  const std::vector<Pattern::Axis>& axes = request.axes;
  const auto svg_path = call.arguments.text("--svg");
  const bool lists_losses = call.arguments.has("--losing");
  if (axes.size() > 2 && (svg_path || !lists_losses))
    throw Error(
        "pattern takes one or two ranges for a table or a picture; --losing lists the losses of "
        "any number");
  std::uint64_t starts = 1;
  for (const Pattern::Axis& axis : axes) {
    require_at_most(axis.size(), most_starts, "starts in a pattern");
    require_at_most(starts *= axis.size(), most_starts, "starts in a pattern");
  }
  std::optional<WholeFile> svg;
  if (svg_path) {
    require_at_most(starts, most_drawn, "starts in a picture");
    svg.emplace(*svg_path);
  }
  Pattern pattern{axes, call.arguments.has("--answer")};
  fill_pattern(pattern, problem, request.values, call.settings);
  if (svg) {
    svg->write(pattern_figure(pattern, problem.names));
    svg->commit();
  }
  if (svg_path == "-") return done;
  if (call.arguments.has("--json")) {
    call.console.print(
        fmt::format("{{\"game\":{},{}}}\n", json_string(problem.names.game),
                    lists_losses ? losing_field(pattern) : pattern_fields(pattern, problem.names)));
  } else {
    call.console.print((lists_losses ? losing_text : pattern_text)(pattern, problem.names));
    if (!lists_losses)
      call.console.print(fmt::format("\nTo look for a formula:\n  {}\n", call.words_for("guess")));
  }
  return done;
}

}  // namespace

Verb pattern_verb() {
  return {.name = "pattern",
          .usage = "GAME NAME=A:B [NAME=A:B] [NAME=VALUE...]",
          .summary = "the value of each start of a problem, and their period",
          .options = {{"--losing", "", "list the starts that the first player does not win"},
                      {"--answer", "", "show the problem's answer in place of the value"},
                      {"--svg", "FILE", "also draw them"},
                      json_option},
          .takes = [](const Entry& entry) { return entry.problem != nullptr; },
          .example = "zugzwang pattern stone-game-iv n=1:100",
          .run = run_pattern};
}

}  // namespace zugzwang
