#include "kit/formats/graphviz.hpp"

#include <string>

#include <zugzwang/error.hpp>

namespace zugzwang {

LateLibrary load_graphviz(const char* file) {
  const LateLibrary library(file);
  if (library.is_loaded()) return library;
  throw Error(std::string("DOT files and pictures of graphs need Graphviz, but ") + file +
              " does not load; install it (on Debian: libgvc6)");
}

const Cgraph& cgraph() {
  static const Cgraph functions{load_graphviz(ZUGZWANG_CGRAPH_LIBRARY)};
  return functions;
}

}  // namespace zugzwang
