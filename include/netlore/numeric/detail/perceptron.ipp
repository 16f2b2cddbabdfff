#include <netlore/numeric/detail/perceptron.hpp>

namespace netlore::detail {

NETLORE_KERNEL void check_rate(double rate) {
    if (!(rate > 0 && std::isfinite(rate))) {
        fail("the learning rate must be positive, not ", rate);
    }
}

#ifdef NETLORE_COMPILED
template class perceptron<float>;
template class perceptron<double>;
#endif

} // namespace netlore::detail
