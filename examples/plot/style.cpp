#include "style.hpp"

#include <netlore/io/detail/text/escaped_label.hpp>

namespace plot {

std::string shortened(std::string_view label, std::size_t longest) {
    const std::string text = netlore::detail::printable_label(label);
    std::size_t end = 0;
    for (std::size_t count = 0; count < longest && end < text.size(); ++count) {
        end += netlore::detail::utf8_length(std::string_view(text).substr(end));
    }
    return end < text.size() ? text.substr(0, end) + "…" : text;
}

} // namespace plot
