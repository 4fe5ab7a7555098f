#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "kit/command/arguments.hpp"
#include "kit/stress/anneal.hpp"
#include "kit/stress/file_limits.hpp"
#include "kit/text/names.hpp"
#include "kit/text/source.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {

using CaseRow = std::vector<std::int64_t>;

/// About the memory that they take, in numbers.
inline std::size_t weight_of(const std::vector<CaseRow>& rows) {
  std::size_t weight = 0;
  for (const CaseRow& row : rows) weight += 8 + row.size();
  return weight;
}

/// The arguments of a contest's method, as rows of numbers or letters.
struct Case {
  std::vector<CaseRow> rows;

  auto operator<=>(const Case&) const = default;
};

struct Signature {
  enum class Type : std::uint8_t { int32, int64, list32, list64, text, lists, texts, lists64 };

  /// Empty if only whole programs are tested.
  std::string method;
  std::vector<Type> types;
};

/// The right answer of a case.
struct Expected {
  enum class Source : std::uint8_t { rules, formula, reference, nowhere };

  /// As a solution prints it.
  std::string text;
  /// Whether a method returns it as a string.
  bool is_string = false;
  /// Only from the rules.
  std::optional<AnyValue> value{};
  /// A word that it shares with answers like it, of which a suite has a mix.
  std::string group{};
  Source source = Source::rules;
  /// If not, any output passes, and the case can show only a crash or a timeout.
  bool is_judged = true;
  /// Of the case.
  std::int64_t size = 0;
  /// Whether a method returns it as a list.
  bool is_list = false;
  /// If not, a program may print anything before it.
  bool is_whole_output = false;
  /// If not, any of the usual words for true and false pass.
  bool has_own_words = false;
  /// The two for true and for false, if it is one of those or a list of them.
  const std::string* words = nullptr;
  /// In place of a comparison with the text.
  std::function<bool(std::string_view output)> accepts{};
  /// How many of the start's moves are listed before its first best one, where the rules tell.
  std::size_t moves_before_best = 0;

  [[nodiscard]] bool is_boolean() const {
    return !is_string && !is_list && (words != nullptr || text == "true" || text == "false");
  }
};

/// One line as a problem page shows it, or with a line of sizes first as judges' files have.
enum class CaseForm : std::uint8_t { list, contest };

class Contest;

/// A case with its right answer.
struct Trial {
  Trial(const Contest& contest, Case given);
  Trial(Case given, Expected its_answer)
      : input(std::move(given)), expected(std::move(its_answer)) {}

  /// About the memory that it takes, in numbers.
  [[nodiscard]] std::size_t weight() const {
    return weight_of(input.rows) + expected.text.size() / 8;
  }

  Case input;
  Expected expected;
};

struct NamedCase {
  std::string name;
  Case input;
};

/// How far `stress` and `generate` go.
struct Effort {
  std::uint64_t seed = 0;
  int size = 0;
  std::uint64_t most_cases = UINT64_MAX;
  Deadline deadline = Deadline::max();
};

/// Takes cases one by one, and throws to stop their source.
using CaseSink = std::function<void(const Case&)>;
/// The same, and is told whether it is a key case: one of the few that even a slow solution must
/// meet.
using RankedSink = std::function<void(const Case&, bool is_key_case)>;

/// What a sink throws when it wants no more.
struct Enough {};

template <class Source>
void until_enough(const Source& source) try {
  source();
} catch (const Enough&) {  // NOLINT(bugprone-empty-catch): it only ends the source's loops
}

/// A game as its contest problem: what `stress` and `generate` need of it.
/// A size is a number of nodes, of stones or of cells a side, or that of a problem's largest value.
class Contest {
 public:
  struct Facts {
    const Names& names;
    Signature signature;
    int least_size;
    int most_size;
    /// `deepest` may go past the contest's sizes.
    int most_deep_size = most_size;
    CaseForm usual_form = CaseForm::list;
    std::optional<FileLimits> tests{};
    bool has_several_answers = false;
  };

  /// What holds for the cases that follow.
  struct Setup {
    Settings settings{};
    Deadline deadline = Deadline::max();
    /// Whether a case that nothing can answer is of no use.
    bool needs_answers = false;
    /// Gives the output for a case that is beyond the rules. It is told an answer of the same type.
    std::function<std::string(const Case&, const Expected& like)> reference{};
  };

  explicit Contest(Facts given) : facts(std::move(given)) {}
  Contest(const Contest&) = delete;
  Contest& operator=(const Contest&) = delete;
  virtual ~Contest() = default;

  /// Which of the contest's constraints a case breaks; empty for a fair case.
  [[nodiscard]] virtual std::string unfairness(const Case& input) const = 0;
  [[nodiscard]] virtual Expected expected(const Case& input) const = 0;
  virtual void prepare(Setup /*setup*/) const {}  // NOLINT(performance-unnecessary-value-param)
  /// Puts to the rules the answers that came from elsewhere, of the cases that are to be reported
  /// or written; or with none, any that a pass rests on. Throws Error if they differ.
  virtual void confirm(std::span<Trial* const> /*trials*/) const {}
  /// As drivers/driver.h describes, without their count.
  [[nodiscard]] virtual std::vector<std::int64_t> argument_words(const Case& input) const = 0;

  /// Without a line end.
  [[nodiscard]] virtual std::string text(const Case& input, CaseForm form) const = 0;
  /// What stands for the case on a shell's command line.
  [[nodiscard]] virtual std::string shell_words(const Case& input) const {
    const std::string line = text(input, CaseForm::list);
    return shell_word(line.starts_with('-') ? ' ' + line : line);  // so that it is no option
  }
  /// Gives each case of the input, and its place.
  virtual void read(Source& source, const Arguments& arguments, const Settings& settings,
                    const std::function<void(const Case&, Place)>& take) const = 0;

  /// The setter's own, which are tried first and are in every suite.
  [[nodiscard]] virtual std::vector<Case> own_cases() const { return {}; }

  // Unfair cases may come from these; their callers drop them.

  /// All that `stress` tries, up to that size, with the smallest first. The key cases are
  /// about 150, of every size.
  virtual void search(int size, Random& random, const RankedSink& take) const = 0;
  /// Every case up to that size, where they are few enough to be worth trying; and the share of
  /// them that is done.
  virtual void sweep(int /*size*/,
                     const std::function<void(const Case&, double done)>& /*take*/) const {}
  /// One that is like that case, and may be larger, up to that size; or nothing.
  [[nodiscard]] virtual std::optional<Case> changed(const Case& /*input*/, int /*size*/,
                                                    Random& /*random*/) const {
    return {};
  }
  /// Cases for a test suite, with those that refute most solutions first.
  [[nodiscard]] virtual std::vector<NamedCase> showcase(int size, Random& random,
                                                        Deadline deadline) const = 0;
  [[nodiscard]] virtual Case random_case(int size, Random& random) const = 0;
  /// Cases that are a little simpler, with the boldest steps first. No chain of them is endless.
  virtual void simplify(const Case& input, const CaseSink& take) const = 0;

  /// The case with the longest forced win that a search finds. Only its size may be unfair.
  [[nodiscard]] virtual Case deepest(const Effort& effort) const = 0;

  /// Why the last search has not tested what the input allows, or empty.
  [[nodiscard]] virtual std::string shortfall() const { return ""; }
  /// Whether some case has had no answer.
  [[nodiscard]] virtual bool lacks_answers() const { return false; }

  const Facts facts;
};

inline Trial::Trial(const Contest& contest, Case given)
    : input(std::move(given)), expected(contest.expected(input)) {}

}  // namespace zugzwang
