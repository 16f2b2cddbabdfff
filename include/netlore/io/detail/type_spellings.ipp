#include <netlore/io/detail/text/text.hpp>
#include <netlore/io/detail/type_spellings.hpp>

namespace netlore::detail {

NETLORE_KERNEL const std::string& type_spellings::add(const std::string& type) {
    return by_lower_case_.try_emplace(lower_case(type), type).first->second;
}

NETLORE_KERNEL std::string type_spellings::operator()(std::string_view type) const {
    const auto found = by_lower_case_.find(lower_case(type));
    return found == by_lower_case_.end() ? std::string(type) : found->second;
}

} // namespace netlore::detail
