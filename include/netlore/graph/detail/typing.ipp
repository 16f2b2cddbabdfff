#include <netlore/graph/detail/typing.hpp>

namespace netlore::detail {

NETLORE_KERNEL std::vector<vertex_id> typing::members(type_number type) const {
    std::vector<vertex_id> ids;
    for (const vertex_id v : id_range{0, numbers.size()}) {
        if ((*this)[v] == type) { ids.push_back(v); }
    }
    return ids;
}

NETLORE_KERNEL std::string typing::format_metapath(std::span<const type_number> path) const {
    std::string text;
    for (const type_number type : path) { text += (text.empty() ? "" : ",") + names[type]; }
    return text;
}

} // namespace netlore::detail
