#include "kit/stress/solution_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "kit/stress/method.hpp"
#include "kit/stress/pasted_code.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

/// With plain spaces, since a paste from a web page may hold others. A comment in another encoding
/// becomes one that every compiler takes.
std::string read_code(const std::string& path) {
  constexpr std::size_t most_bytes = 16 << 20;
  Source file = Source::from_file(path);
  const std::string bytes = file.take_raw(most_bytes + 1);
  file.require_at_most({}, bytes.size(), most_bytes, "bytes of code");
  Source text = Source::from_text(as_utf8(bytes + '\n'), file.name());
  return std::string(text.peek_bytes(4 * most_bytes));
}

/// The name of the language, known or foreign, that an ending or a fence's tag stands for. Empty if
/// there is none.
std::string_view language_called(std::string_view word) {
  const auto is_called = [&](const auto& language) {
    return lower_case(language.name) == word ||
           std::ranges::count(language.endings, fmt::format(".{}", word)) > 0;
  };
  for (const Language& language : languages()) {
    if (is_called(language)) return language.name;
  }
  const auto found = std::ranges::find_if(foreign_languages(), is_called);
  return found != foreign_languages().end() ? found->name : "";
}

/// The code, and the name of its language if more than the code tells that.
struct NamedCode {
  std::string code;
  std::string_view language;
};

/// A page may also have blocks of examples, and the same solution in other languages.
NamedCode solution_on_page(const std::string& path, const std::string& text,
                           const Signature& signature) {
  const std::string ending = lower_case(std::filesystem::path(path).extension().string());
  const std::string_view by_ending = language_called(trimmed(ending, "."));
  const std::vector<FencedBlock> blocks = fenced_blocks(text);
  std::vector<NamedCode> best;
  std::vector<std::size_t> lines;
  for (const bool as_paste : {true, false}) {
    for (const FencedBlock& block : blocks) {
      const std::string_view tagged = language_called(block.tag);
      const std::string_view named = tagged.empty() ? by_ending : tagged;
      const auto holds_solution = [&](const Language& language) {
        return (named.empty() || named == language.name) &&
               (as_paste ? defines_method(block.code, language, signature)
                         : can_be_program(block.code, language));
      };
      if ((by_ending.empty() || named == by_ending) &&
          std::ranges::any_of(languages(), holds_solution)) {
        best.push_back({block.code, named});
        lines.push_back(block.line);
      }
    }
    if (best.size() == 1) return best[0];
    if (best.size() > 1) {
      throw Error(fmt::format(
          "{} has several solutions, such as at lines {} and {}; keep only the one to test",
          printable(path), lines[0], lines[1]));
    }
  }
  return {without_fences(text), by_ending};
}

WithFault<Error> lack_of_method(const std::string& path, const Signature& signature,
                                std::string_view advice) {
  const std::string cause =
      signature.method.empty()
          ? "is no whole program that reads its input, and the problem names no method for a paste"
          : fmt::format(
                "has no {}, and is no whole program that reads its input; paste the contest's "
                "class or function",
                signature.method);
  return {fmt::format("{} {}{}", printable(path), cause, advice),
          {Fault::no_method, "the solution " + cause}};
}

const Language& language_of(const std::string& path, const NamedCode& named,
                            const Signature& signature) {
  const std::string known =
      joined(languages(), ", ", [](const Language& language) { return language.name; });
  const auto foreign = [&](std::string_view name) {
    return WithFault<Error>(
        fmt::format("{} is in {}, which is not a language that stress knows: {}. Test a whole "
                    "program in any language with --command",
                    printable(path), name, known),
        {Fault::other_language,
         fmt::format("the solution is in {}, which only runs as a whole program of its own",
                     name)});
  };
  const auto first_language = [](const auto& fits) -> const Language* {
    const auto found = std::ranges::find_if(languages(), fits);
    return found != languages().end() ? &*found : nullptr;
  };
  if (!named.language.empty()) {
    const Language* const language =
        first_language([&](const Language& one) { return one.name == named.language; });
    if (language == nullptr) throw foreign(named.language);
    return *language;
  }

  // A comment may hold the same solution in another language.
  const std::string bare = blank_matches(
      fmt::format(R"({}|{}|^[[:blank:]]*#[[:blank:]].*)", c_comments, python_long_strings),
      named.code);
  const auto has_mark = [&](const auto& language) {
    return !signature.method.empty() && first_match(replace_matches(R"(\{method\})", language.mark,
                                                                    any_spelling(signature.method)),
                                                    bare);
  };
  for (const ForeignLanguage& language : foreign_languages()) {
    if (has_mark(language) && !first_match(language.never, bare)) throw foreign(language.name);
  }
  const Language* const marked = first_language(has_mark);
  if (marked != nullptr && !method_in(named.code, *marked, signature).empty()) return *marked;
  const auto first_with = [&](std::string_view Language::* main_mark) {
    return first_language([&](const Language& language) {
      return first_match(language.*main_mark, named.code) && !first_match(language.never, bare) &&
             (language.always.empty() || first_match(language.always, bare));
    });
  };
  for (const Language* const language :
       {first_with(&Language::main_mark), marked, first_with(&Language::weak_main_mark)}) {
    if (language != nullptr) return *language;
  }
  throw lack_of_method(path, signature,
                       fmt::format(". The languages that stress knows are {}", known));
}

}  // namespace

std::vector<SolutionCode> read_solution(const std::string& path, const Signature& signature) {
  NamedCode named = solution_on_page(path, read_code(path), signature);
  named.code = without_credits(named.code);
  const Language& language = language_of(path, named, signature);
  const auto reading = [&](const std::string& code) {
    return SolutionCode{path, code, language, method_in(code, language, signature)};
  };
  const SolutionCode whole = reading(named.code);
  if (const std::optional<MarkedRegion> region = marked_region(named.code)) {
    // The rest may import what the region needs, or what only the user's editor can find.
    if (const SolutionCode inside = reading(region->inside); !inside.method.empty()) {
      if (defines_method(region->outside, language, signature)) return {inside};
      return {whole, inside};
    }
  }
  if (!whole.method.empty() || can_be_program(whole.code, language)) return {whole};
  throw lack_of_method(path, signature, "");
}

}  // namespace zugzwang
