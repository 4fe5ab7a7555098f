#pragma once

// Link zugzwang::program to use this header.

#include <array>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include <zugzwang/detail/problem/any_problem.hpp>

namespace zugzwang {

// The values that a problem is made from. A limit is an integer within +-4 x 10^18, or the name of
// an earlier Number, as in "n" or "n-1". A count or a length is `{least, most}`, or one limit.

/// It is passed as any type of integer that holds its range.
struct Number : detail::Parameter {
  constexpr Number(std::string_view its_name, detail::Limit least, detail::Limit most)
      : Parameter{Form::number, its_name, 1, {least, most}} {}
};

/// It is passed as a std::vector of such a type.
struct Numbers : detail::Parameter {
  struct Options {
    bool distinct = false;
    /// No number is less than the one before.
    bool ascending = false;
  };

  constexpr Numbers(std::string_view its_name, detail::Limits its_count, detail::Limits each,
                    Options options = {false, false})
      : Parameter{Form::numbers,    its_name,         its_count, each, {}, 1,
                  options.distinct, options.ascending} {}
};

/// It is passed as a std::string. Its letters are ASCII, with the simplest first.
struct Text : detail::Parameter {
  constexpr Text(std::string_view its_name, detail::Limits length, std::string_view its_letters)
      : Parameter{Form::text, its_name, length, {0, std::ssize(its_letters) - 1}, its_letters} {}
};

/// Words, or with one `length` a grid. It is passed as a std::vector of std::string.
struct Texts : detail::Parameter {
  struct Options {
    bool distinct;
  };

  constexpr Texts(std::string_view its_name, detail::Limits its_count, detail::Limits length,
                  std::string_view its_letters, Options options = {})
      : Parameter{Form::texts, its_name, its_count,       {0, std::ssize(its_letters) - 1},
                  its_letters, length,   options.distinct} {}
};

/// It is passed as a std::vector of std::vector.
struct Rows : detail::Parameter {
  constexpr Rows(std::string_view its_name, detail::Limits its_count, detail::Limit columns,
                 detail::Limits each)
      : Parameter{Form::rows, its_name, its_count, each, {}, columns} {}
};

/// A graph with no loop, and no edge twice. It is passed as a std::vector of std::pair, or as Rows.
struct Edges : detail::Parameter {
  struct Options {
    /// The number of the first node.
    std::int64_t first = 1;
    bool directed = false;
    /// With its edges taken both ways.
    bool connected = false;
    bool acyclic = false;
  };

  constexpr Edges(std::string_view its_name, detail::Limit nodes, detail::Limits its_count,
                  Options options)
      : Parameter{Form::edges,
                  its_name,
                  its_count,
                  {options.first, nodes.plus(options.first - 1)},
                  {},
                  2,
                  true,
                  false,
                  options.directed,
                  options.connected,
                  options.acyclic} {}
  constexpr Edges(std::string_view its_name, detail::Limit nodes, detail::Limits its_count)
      : Edges(its_name, nodes, its_count, {1, false, false, false}) {}
};

/// The edges of a tree.
struct Tree : Edges {
  constexpr Tree(std::string_view its_name, detail::Limit nodes, std::int64_t first = 1)
      : Edges(its_name, nodes, nodes.plus(-1), {first, false, true, true}) {
    form = Form::tree;
  }
};

/// A file begins with its number of cases, which is at most `most`. Each total limits the sum over
/// one file of a Number, or of a list's count: `Tests(10'000, {{"n", 200'000}})`.
struct Tests {
  using Total = std::pair<std::string_view, std::int64_t>;

  constexpr explicit Tests(std::int64_t its_most, std::initializer_list<Total> its_totals = {})
      : most(its_most) {
    for (const Total& total : its_totals) totals.at(total_count++) = total;
  }

  std::int64_t most;
  std::array<Total, 8> totals{};
  std::size_t total_count = 0;
};

/// Gives a problem the verbs solve, explain, play, prove, verify, stress, generate, pattern and
/// guess, and returns the exit code for `main`. A problem is a game of any kind, with the words
/// that program.hpp lists, that is made from a few values:
///
///     static constexpr std::tuple input     one of the types above for each value
///     the constructor, or else `start`      takes those values. Where `start` does and stores
///                                           none of them, all cases share one table.
///
/// It may add these, where an answer is a bool, an integer or a string, or a range of those:
///
///     static bool valid(values...)          further constraints
///     static constexpr auto constraints     those in words, for messages
///     an answer answer(const auto& solution)    by default the margin of a ScoringGame, and
///                                           otherwise whether the first player wins. The solution
///                                           also has `game` and `value(position)`.
///     bool accepts(solution, tokens)        whether an output is right, where several are. The
///                                           tokens are a std::vector<std::string>.
///     static an answer formula(values...)   for cases that are too large for the rules. It is
///                                           compared with them as far as they reach.
///     static a range of tuples cases()      cases that `stress` tries first, and every suite has
///     static constexpr auto method          the name of the function that a paste defines
///     static constexpr std::array words     what is printed for true and for false
///     static constexpr std::array layout    the lines of the contest form, such as "u v"
///     static constexpr Tests tests          where a file has several cases
template <class P>
int run_problem(int argc, const char* const* argv) {
  return detail::run_any_problem(std::make_unique<detail::ProblemOf<P>>(), {argv, argv + argc});
}

}  // namespace zugzwang
