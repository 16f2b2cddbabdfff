#include <netlore/graph/detail/ids.hpp>
#include <netlore/support/detail/fail.hpp>

namespace netlore::detail {

NETLORE_KERNEL void check_vertex_count(std::size_t count) {
    if (count > max_vertices) {
        fail<too_large>("a network holds at most ", max_vertices, " vertices, not ", count);
    }
}

} // namespace netlore::detail
