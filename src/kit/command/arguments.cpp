#include "kit/command/arguments.hpp"

#include <fmt/format.h>

#include <filesystem>

#include <zugzwang/error.hpp>

#include "kit/text/text.hpp"

namespace zugzwang {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view wanted, std::string_view given) {
  throw Error(fmt::format("{} takes {}, not {}", name, wanted, in_quotes(given)));
}

}  // namespace

std::optional<std::string> Arguments::text(std::string_view name) const {
  const auto found = options.find(name);
  return found == options.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  const auto given = text(name);
  if (!given) return {};
  const auto value = to_number<std::uint64_t>(*given);
  if (!value || *value < least || *value > most) {
    refuse(name, fmt::format("a whole number from {} to {}", least, most), *given);
  }
  return value;
}

std::optional<double> Arguments::seconds(std::string_view name) const {
  constexpr double longest = 1e6;
  const auto given = text(name);
  if (!given) return {};
  const auto value = to_number<double>(*given);
  if (!value || std::isnan(*value) || *value <= 0 || *value > longest) {
    refuse(name, "seconds, above 0 and up to 1000000", *given);
  }
  return value;
}

std::optional<std::uint64_t> Arguments::bytes(std::string_view name) const {
  const auto given = text(name);
  if (!given) return {};
  const auto size = to_byte_count(*given);
  if (!size) refuse(name, "a size such as 512M or 8G", *given);
  return size;
}

std::optional<bool> Arguments::either(std::string_view name, std::string_view yes,
                                      std::string_view no) const {
  const auto given = text(name);
  if (!given) return {};
  if (*given != yes && *given != no) refuse(name, fmt::format("{} or {}", yes, no), *given);
  return *given == yes;
}

void Arguments::refuse_both(std::string_view one, std::string_view other) const {
  if (has(one) && has(other))
    throw Error(fmt::format("{} cannot go with {}; choose one", one, other));
}

void Arguments::refuse_same_file(std::string_view one, std::string_view other) const {
  const auto file_of = [this](std::string_view name) {
    std::error_code unresolved;
    const std::string path = text(name).value_or("");
    const auto file =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, unresolved), unresolved);
    return unresolved || path == "-" ? path : file.string();
  };
  if (has(one) && has(other) && file_of(one) == file_of(other))
    throw Error(fmt::format("{} and {} name one file; give each its own", one, other));
}

void Arguments::require_with(std::string_view name, std::string_view needed) const {
  if (has(name) && !has(needed)) throw Error(fmt::format("{} needs {}", name, needed));
}

}  // namespace zugzwang
