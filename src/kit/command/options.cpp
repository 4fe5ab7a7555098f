#include "kit/command/command_line.hpp"

#include <fmt/format.h>
#include <getopt.h>

#include <algorithm>
#include <string>

#include <zugzwang/error.hpp>

#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// The dash asks for the operands in their places, and the colon for silence about a missing value.
constexpr const char* short_options = "-:ho:";
constexpr int operand_found = 1;
constexpr int long_option_found = 2;

/// The options, and the table of them that getopt_long takes.
class OptionTable {
 public:
  explicit OptionTable(std::vector<Option> options) : options_(std::move(options)) {
    for (const Option& known : options_) names_.emplace_back(known.name.substr(2));
    for (std::size_t at = 0; at < options_.size(); ++at) {
      // A flag may take a value here, so that `add_option` can refuse it by name.
      table_.push_back({names_[at].c_str(),
                        options_[at].value.empty() ? optional_argument : required_argument, nullptr,
                        long_option_found});
    }
    table_.push_back({});
  }

  [[nodiscard]] const option* for_getopt() const { return table_.data(); }
  [[nodiscard]] bool has(std::string_view name) const {
    return std::ranges::count(options_, name, &Option::name) > 0;
  }

  /// getopt_long also takes the first letters of a name, whose meaning a new option would change.
  /// This takes only all of it.
  [[nodiscard]] const Option& named(std::string_view name) const {
    const auto found = std::ranges::find(options_, name, &Option::name);
    if (found != options_.end()) return *found;
    std::vector<std::string_view> names;
    std::ranges::transform(options_, std::back_inserter(names), &Option::name);
    throw Error(in_quotes(name) + " is no option" + suggestion(name, names, "; --help lists them"));
  }

 private:
  std::vector<Option> options_;
  std::vector<std::string> names_;
  std::vector<option> table_;
};

/// Such as a negative number, or the case --++ of Flip Game II. An option begins with a letter.
bool is_value_with_dash(std::string_view word) {
  if (!word.starts_with('-') || word == "--") return false;
  word.remove_prefix(word.starts_with("--") ? 2 : 1);
  return !word.empty() && !is_letter(word[0]);
}

/// `word` names the option, and `value` is what getopt_long took for its value, or null.
void add_option(Arguments& arguments, const OptionTable& table, std::string_view word,
                const char* value, bool is_next_word) {
  const bool is_out = word.starts_with("-o");
  const Option& known = table.named(is_out         ? "--out"
                                    : word == "-h" ? "--help"
                                                   : word.substr(0, word.find('=')));
  const std::string name(known.name);
  if (known.value.empty()) {
    if (value != nullptr) throw Error(name + " takes no value");
    arguments.options[name];
    return;
  }
  if (value == nullptr) throw Error(name + " needs a value after it");
  std::string_view text = value;
  if (word.starts_with("-o=")) text.remove_prefix(1);
  // A shell variable that is not set leaves the value empty, or the next word in its place.
  if (text.empty()) throw Error(name + " needs a value that is not empty");
  if (table.has(text) ||
      (is_next_word && (text.starts_with("--") || text.starts_with("-o") || text == "-h"))) {
    throw Error(
        fmt::format("{} needs a value, but the option {} follows it", name, in_quotes(text)));
  }
  if (known.is_repeatable) arguments.repeated.emplace_back(text);
  if (!arguments.options.emplace(name, text).second && !known.is_repeatable)
    throw Error(name + " is given twice");
}

}  // namespace

Arguments parse_options(std::span<const char* const> words, const KnownOptions& known) {
  std::vector<const char*> argv{"zugzwang"};
  argv.insert(argv.end(), words.begin(), words.end());
  const auto argc = static_cast<int>(argv.size());
  Arguments arguments;
  OptionTable table(known(""));
  optind = 0;  // starts afresh, since a game's own `main` may have used getopt
  for (int at = 1;; at = optind) {
    if (!arguments.operands.empty() && at < argc && is_value_with_dash(argv[at])) {
      arguments.operands.emplace_back(argv[optind++]);
      continue;
    }
    // With operands in their places, getopt_long does not change the array.
    const int found = getopt_long(argc, const_cast<char* const*>(argv.data()), short_options,
                                  table.for_getopt(), nullptr);
    if (found == -1) break;
    if (found == operand_found) {
      if (arguments.operands.empty()) table = OptionTable(known(optarg));
      arguments.operands.emplace_back(optarg);
    } else {
      add_option(arguments, table, argv[at], optarg, optind > at + 1);
    }
  }
  arguments.operands.insert(arguments.operands.end(), argv.begin() + optind, argv.end());
  return arguments;
}

}  // namespace zugzwang
