#include <netlore/graph/detail/vertex_labels.hpp>
#include <netlore/support/detail/fail.hpp>

namespace netlore::detail {

NETLORE_KERNEL std::string vertex_name(std::int64_t label) { return sentence("vertex ", label); }
NETLORE_KERNEL std::string vertex_name(std::uint64_t label) { return sentence("vertex ", label); }
NETLORE_KERNEL std::string vertex_name(std::string_view label) {
    return sentence("vertex ", label);
}

NETLORE_KERNEL void reject_unknown_name(const std::string& name) {
    fail<unknown_vertex>(name, " is not in the graph");
}

NETLORE_KERNEL void reject_unfit_label(const std::string& name) {
    fail<unknown_vertex>(name, " is out of range for the type of the graph's vertices");
}

NETLORE_KERNEL void reject_label(const char* what_it_is) {
    fail("the label of a vertex is ", what_it_is);
}

} // namespace netlore::detail
