#pragma once

#include <netlore/hetero/detail/typed_path.hpp>
#include <netlore/hetero/hidden_protocol.hpp>
#include <netlore/link/evaluation/detail/held_out.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstddef>

namespace netlore::detail {

/// A split stores the related pairs, and throws this if there are too many.
class too_many_pairs : public too_large {
public:
    using too_large::too_large;
};

struct relation_split {
    topology training;
    held_out parts;
};

/// Split number `round` of a relation. The probe is empty if no pair is left to test on.
NETLORE_KERNEL relation_split hold_out_relation(const typed_path& relation,
                                                hidden_protocol protocol,
                                                const evaluate_options& options, std::size_t round);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/hetero/detail/relation_split.ipp>
#endif
