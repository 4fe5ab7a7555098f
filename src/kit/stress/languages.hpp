#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace zugzwang {

/// The name of the solution's copy, before its ending. Messages show the user's own in its place.
inline constexpr std::string_view submission_stem = "zugzwang_submission";

inline constexpr std::string_view c_comments = R"(//.*|/\*([^*]|\s|\*+([^*/]|\s))*\*+/)";
inline constexpr std::string_view python_long_strings =
    R"("""("{0,2}([^"]|\s))*"""|'''('{0,2}([^']|\s))*''')";
inline constexpr std::string_view quoted_strings = R"("(\\.|[^"\\])*"|'(\\.|[^'\\])*')";

/// How solutions in one language are built and run. A new one is a file in languages/, and one
/// in drivers/ that answers cases as drivers/driver.h describes.
///
/// Texts may hold {method}, as the solution spells it, and {arguments}, which is a recipe's
/// `argument` for each of the method's. The end of this file describes patterns.
struct Language {
  struct Tool {
    std::string_view program;
    /// Debian's.
    std::string_view package;
  };

  struct File {
    std::string_view name;
    std::string_view text;
  };

  /// What the contest's editor would not hold. It keeps the lines as they are.
  struct Rewrite {
    std::string_view pattern;
    std::string_view replacement{};
  };

  /// What the contest puts around a solution: always, or if the compiler's errors match.
  struct Addition {
    std::string in_errors{};
    /// It goes on the first line, so that the lines keep their numbers.
    std::string before{};
    std::string after{};
    /// For $FLAGS.
    std::string_view flags{};
  };

  /// Errors that are not the solution's fault, if `in_code` is empty or matches too.
  struct Lack {
    std::string_view in_errors;
    std::string_view cause;
    std::string_view in_code{};
  };

  /// How one form of solution is built and run.
  struct Recipe {
    /// The driver, and what else is written beside the copy.
    std::vector<File> files{};
    std::vector<Rewrite> rewrites{};
    std::vector<Addition> additions{};
    /// {0} is the name of its Signature::Type, and {1} its place.
    std::string_view argument{};

    // Shell commands. $FOLDER holds the copy and the driver, and a build runs in it. $ORIGIN is the
    // folder of the user's file, $METHOD is as above, $TYPES has the names of the arguments' types,
    // parted by commas, and $MEGABYTES is the memory limit.
    std::string build{};
    std::string run{};
    /// A second program, which looks for undefined behaviour and is not timed.
    std::string checking_build{};
    std::string_view checking_run{};
  };

  std::string_view name;
  /// The first is that of the copy.
  std::vector<std::string_view> endings;
  /// Tells the language of a file with none of the known endings. The first row that matches wins.
  std::string_view mark;
  /// The same for a whole program: its `main`, or where a script reads its input.
  std::string_view main_mark;
  /// Also shows a whole program, but tells its language only where nothing else does.
  std::string_view weak_main_mark{};
  /// What shows that code with the `main_mark` is in another language.
  std::string_view never{};
  /// What such code has too, if it is in this one.
  std::string_view always{};
  /// Comments and strings.
  std::string inert = std::string(c_comments) + '|' + std::string(quoted_strings);
  /// What stands before the method's name where it is defined.
  std::string_view keyword{};
  /// Whether a method's first parameter is its object.
  bool names_receiver = false;
  /// Whether a list may come as a pointer and a size.
  bool passes_sizes = false;

  /// The first is $COMPILER, unless that fails and one of `newer_compilers` with a version does
  /// not.
  std::vector<Tool> tools;
  std::vector<std::string_view> newer_compilers{};
  Recipe paste{};
  Recipe program{};

  /// The first line of a crash's report, where that comes first and is long.
  std::string_view report{};
  std::vector<Lack> lacks{};
};

std::span<const Language> languages();

/// Throws Error, which says what to do, unless the language can run here.
void require_tools(const Language& language);

/// Such as clang++-19. Empty if there is none.
std::string newest_version_of(std::string_view compiler);

/// One that contests have and `stress` has not. It is told as a Language is, and before those,
/// since its code would often pass for one of them.
struct ForeignLanguage {
  std::string_view name;
  std::vector<std::string_view> endings;
  std::string_view mark{};
  /// What shows that code with that mark is in another language.
  std::string_view never{};
};

std::span<const ForeignLanguage> foreign_languages();

// Patterns are POSIX extended regular expressions, with GNU's \b, \s and \w. `^` and `$` match at
// each line. std::regex is not used, because it overflows the stack on a long text.

/// The first match, as a view into the text. An empty pattern matches nothing.
std::optional<std::string_view> first_match(std::string_view pattern, std::string_view text);

/// The same for each match that is not empty.
std::vector<std::string_view> all_matches(std::string_view pattern, std::string_view text);

/// The text with spaces in place of each match. Its line ends stay.
std::string blank_matches(std::string_view pattern, std::string_view text);

/// The text with `replacement` in place of each match.
std::string replace_matches(std::string_view pattern, std::string_view text,
                            std::string_view replacement);

/// A pattern that matches just that text.
std::string literal_pattern(std::string_view text);

}  // namespace zugzwang
