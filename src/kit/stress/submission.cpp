#include "kit/stress/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "engine/system/whole_file.hpp"
#include "kit/stress/languages.hpp"
#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

std::string_view type_name(Signature::Type type) {
  constexpr std::array<std::string_view, 8> names{"int32", "int64", "list32", "list64",
                                                  "text",  "lists", "texts",  "lists64"};
  return names.at(static_cast<std::size_t>(type));
}

/// Of the solution's copy, or 0.
std::int64_t last_line_named_in(std::string_view log) {
  const std::string pattern = fmt::format(R"({}\.[a-z]+[:(][0-9]+)", submission_stem);
  std::int64_t last = 0;
  while (!log.empty()) {
    const std::string_view place = first_match(pattern, pop_line(log)).value_or("");
    last = std::max(
        last, to_number<std::int64_t>(place.substr(place.find_last_of(":(") + 1)).value_or(0));
  }
  return last;
}

}  // namespace

Submission::Submission(const SolutionCode& solution, Signature signature, std::uint64_t memory)
    : SolutionCode(solution),
      recipe(method.empty() ? language.program : language.paste),
      signature_(std::move(signature)),
      memory_(memory),
      compiler_(language.tools[0].program) {
  require_tools(language);
  for (const auto& [name, text] : recipe.files)
    write_whole_file(fmt::format("{}/{}", folder_.path(), name), text);
  const std::optional<std::string> errors = build();
  if (!errors) return;
  for (const std::string_view family : language.newer_compilers) {
    compiler_ = newest_version_of(family);
    if (!compiler_.empty() && !build()) return;
  }
  refuse("does not compile", *errors);
}

std::optional<std::string> Submission::build() {
  std::optional<std::string> errors;
  for (bool is_first = true;; is_first = false) {
    const std::size_t before = additions_.size();
    for (std::size_t at = 0; at < recipe.additions.size(); ++at) {
      const std::string_view wanted = recipe.additions[at].in_errors;
      if (wanted.empty() || first_match(filled_in(wanted), errors.value_or("")))
        additions_.insert(at);
    }
    if (!is_first && additions_.size() == before) return errors;
    write_copy();
    errors = build_once();
  }
}

void Submission::write_copy() const {
  std::string text = code;
  for (const auto& [pattern, replacement] : recipe.rewrites)
    text = replace_matches(pattern, text, replacement);
  std::string before;
  for (const std::size_t at : additions_) {
    before += recipe.additions[at].before;
    text += '\n' + filled_in(recipe.additions[at].after) + '\n';
  }
  write_whole_file(fmt::format("{}/{}{}", folder_.path(), submission_stem, language.endings[0]),
                   before + text);
}

std::optional<std::string> Submission::build_once() {
  if (recipe.build.empty()) return {};
  const auto building = [this](const std::string& script) {
    return Process::Launch{
        command(R"(cd "$FOLDER" && export TMPDIR="$FOLDER" && exec >&2 && )" + script)};
  };
  const Deadline deadline = deadline_in(std::chrono::minutes(2));
  Process plain(building(recipe.build));
  std::optional<Process> checking;
  if (!recipe.checking_build.empty()) checking.emplace(building(recipe.checking_build));
  if (plain.exchange("", deadline) != Process::Event::exited)
    throw Error(printable(path) + " did not compile in two minutes");
  if (plain.status() != 0) return plain.log();
  has_checking_program = checking && checking->exchange("", deadline) == Process::Event::exited &&
                         checking->status() == 0;
  return {};
}

std::string Submission::filled_in(std::string_view text) const {
  std::string arguments;
  for (std::size_t at = 0; at < signature_.types.size(); ++at) {
    arguments += at > 0 ? ", " : "";
    arguments += fmt::format(fmt::runtime(recipe.argument), type_name(signature_.types[at]), at);
  }
  return replace_matches(R"(\{arguments\})", replace_matches(R"(\{method\})", text, method),
                         arguments);
}

Process::Launch Submission::launch(std::string_view script) const {
  return {.arguments = command(script),
          .folder = folder_.path() + (script == recipe.run ? "/run" : "/checking-run")};
}

std::vector<std::string> Submission::command(std::string_view script) const {
  constexpr std::uint64_t most_megabytes = 30
                                           << 10;  // a runtime may reserve all of it at its start
  return {
      "/usr/bin/env",
      "FOLDER=" + folder_.path(),
      "ORIGIN=" + std::filesystem::absolute(path).parent_path().string(),
      "COMPILER=" + compiler_,
      "FLAGS=" + joined(additions_, "", [&](std::size_t at) { return recipe.additions[at].flags; }),
      "ONLINE_JUDGE=1",
      "ATCODER=1",
      "METHOD=" + method,
      "TYPES=" + joined(signature_.types, ",", type_name),
      fmt::format("MEGABYTES={}", std::clamp<std::uint64_t>(memory_ >> 20, 32, most_megabytes)),
      "/bin/sh",
      "-c",
      std::string(script)};
}

std::string Submission::in_users_terms(std::string_view log) const {
  std::string text(log);
  for (const std::size_t at : additions_) {
    const std::string& before = recipe.additions[at].before;
    if (before.empty()) continue;
    // A compiler may quote the first line, and put a mark under it.
    text = replace_matches(
        fmt::format("{}|^{}", literal_pattern(before), std::string(before.size(), ' ')), text, "");
  }
  text = replace_matches("(file://)?" + literal_pattern(folder_.path() + "/"), text, "");
  return replace_matches(fmt::format(R"((\./)?{}\.[a-z]+)", submission_stem), text, path);
}

std::string Submission::gist_of(std::string_view log) const {
  constexpr int most_places = 3;
  const auto headline = first_match(language.report, log);
  if (!headline) return in_users_terms(log);
  std::string gist(*headline);
  std::string_view rest = log.substr(log.rfind('\n', headline->data() - log.data()) + 1);
  const std::string place_pattern = fmt::format(R"({}\.[a-z]+:[0-9]+)", submission_stem);
  std::string_view last;
  for (int places = 0; places < most_places && !rest.empty();) {
    const auto place = first_match(place_pattern, pop_line(rest));
    if (!place || *place == last) continue;
    gist += fmt::format("\n  {} {}", places++ == 0 ? "at" : "from", last = *place);
  }
  return in_users_terms(gist);
}

void Submission::refuse_if_it_lacks_something(std::string_view log) const {
  if (!lack_in(language, log, code).empty()) refuse("cannot be judged", log);
}

void Submission::refuse(std::string_view fails, std::string_view log) const {
  // An open brace takes in the lines that are added to the code, and the error is then in those.
  const std::string bare = blank_matches(language.inert, code);
  const auto last_line =
      std::ranges::count(code.substr(0, code.find_last_not_of(" \t\n")), '\n') + 1;
  if (std::ranges::count(bare, '{') > std::ranges::count(bare, '}') &&
      last_line_named_in(log) > last_line) {
    throw Error(fmt::format("{0} {1}:\n{0}:{2}: the code ends before a {{ is closed",
                            printable(path), fails, last_line));
  }
  constexpr int most_lines = 30;
  const std::string whole = in_users_terms(trimmed(log, "\n"));
  std::string_view rest = whole;
  std::string shown;
  for (int line = 0; line < most_lines && !rest.empty(); ++line) (shown += '\n') += pop_line(rest);
  const std::string_view cause = lack_in(language, log, code);
  throw Error(fmt::format("{} {}{}{}:{}{}", printable(path), fails, cause.empty() ? "" : "; ",
                          cause, shown, rest.empty() ? "" : "\n[...]"));
}

std::string_view lack_in(const Language& language, std::string_view log, std::string_view code) {
  for (const Language::Lack& lack : language.lacks) {
    if (first_match(lack.in_errors, log) &&
        (lack.in_code.empty() || first_match(lack.in_code, code)))
      return lack.cause;
  }
  return {};
}

}  // namespace zugzwang
