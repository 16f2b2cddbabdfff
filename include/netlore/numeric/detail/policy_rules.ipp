#include <netlore/numeric/detail/policy_rules.hpp>

namespace netlore::detail {

#ifdef NETLORE_COMPILED
template class gradient_rules<tansig, squared_error, double>;
template class policy_rules<tansig, squared_error, double>;
#endif

} // namespace netlore::detail
