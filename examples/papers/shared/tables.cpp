#include "tables.hpp"

#include "../../text/format.hpp"

namespace papers {

void print_name(std::string_view name, int width) {
    text::print(std::cout, "\n{:{}}", name, width);
}

} // namespace papers
