#include <netlore/support/detail/matching_flags.hpp>

#ifdef NETLORE_COMPILED

namespace netlore::detail {

template <int VectorBytes, bool SanitizesAddresses>
void give_netlore_compiled_the_same_march_and_fsanitize_flags() {}

template void
give_netlore_compiled_the_same_march_and_fsanitize_flags<build_vector_bytes, sanitizes_addresses>();

} // namespace netlore::detail

#endif
