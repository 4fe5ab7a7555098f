#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/problem/cases.hpp"
#include "kit/problem/contest_form.hpp"

namespace zugzwang {

/// The contest of a built-in game, whose answer follows from its value.
class GameContest : public Contest {
 public:
  using Contest::Contest;

  [[nodiscard]] virtual Value value(const Case& input) const = 0;
  [[nodiscard]] virtual std::int64_t case_size(const Case& input) const = 0;
  [[nodiscard]] virtual std::string_view answer(const Value& value) const = 0;

  [[nodiscard]] Expected expected(const Case& input) const final {
    const Value own = value(input);
    return {.text = std::string(answer(own)),
            .value = own,
            .group = facts.names.outcome(own.outcome),
            .size = case_size(input)};
  }

 protected:
  /// The first of those with the longest forced win. There must be one.
  [[nodiscard]] Case longest_of(const std::vector<Case>& cases) const {
    return *std::ranges::max_element(cases, {},
                                     [this](const Case& input) { return value(input).plies; });
  }
};

/// One whose input is declared as a problem's is, and so is checked, written and shrunk alike.
class DeclaredContest : public GameContest {
 public:
  DeclaredContest(Facts given, ContestForm form)
      : GameContest(std::move(given)), form_(std::move(form)) {}

  [[nodiscard]] std::string unfairness(const Case& input) const override {
    return broken_limit(form_.input, input.rows);
  }
  [[nodiscard]] std::vector<std::int64_t> argument_words(const Case& input) const override {
    return zugzwang::argument_words(form_.input, input.rows);
  }
  [[nodiscard]] std::string text(const Case& input, CaseForm form) const override {
    return form == CaseForm::list ? one_line(form_.input, input.rows) : form_.text(input.rows);
  }
  void simplify(const Case& input, const CaseSink& take) const override {
    simpler_cases(form_.input, input.rows, [&](const CaseValues& values) { take({values}); });
  }

 private:
  ContestForm form_;
};

}  // namespace zugzwang
