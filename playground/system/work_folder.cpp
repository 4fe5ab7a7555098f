#include <zugzwang/detail/records/table.hpp>
#include <zugzwang/error.hpp>

namespace zugzwang::detail {

std::shared_ptr<const RecordTable> solve_in_folder(const RecordRules& /*rules*/,
                                                   const std::vector<Word>& /*starts*/,
                                                   const Settings& /*settings*/) {
  throw Error("a browser has no work folders");
}

}  // namespace zugzwang::detail
