#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include <zugzwang/detail/problem/any_problem.hpp>

namespace zugzwang {

/// A hash of what was found for each of some cases; or 0.
using Findings = std::array<std::uint64_t, 24>;

/// Two orders of the cases often begin with cases that store alike, and six seldom do.
using FindingsOfCopies = std::array<Findings, 6>;

using Finder = std::function<void(const detail::AnyProblem& copy, std::size_t number, Findings&)>;

/// What the rules have stored cannot be taken back. So this calls `find` on copies of the
/// problem, which share nothing that they store with it or with each other.
FindingsOfCopies find_in_copies(const detail::AnyProblem& problem, const Finder& find);

}  // namespace zugzwang
