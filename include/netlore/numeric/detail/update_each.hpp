#pragma once

#include <cstddef>

namespace netlore::detail {

/// Sets each entry of `values` to `formula(entry, the same entry of each of others...)`. It
/// vectorises like an Eigen expression, in a fraction of the compile time. No array may overlap
/// `values`.
template <class Values, class Formula, class... Others>
void update_each(Values& values, Formula formula, const Others&... others) {
    const auto loop = [formula](auto* __restrict entries, std::size_t count,
                                const auto*... inputs) {
        for (std::size_t i = 0; i < count; ++i) { entries[i] = formula(entries[i], inputs[i]...); }
    };
    loop(values.data(), static_cast<std::size_t>(values.size()), others.data()...);
}

} // namespace netlore::detail
