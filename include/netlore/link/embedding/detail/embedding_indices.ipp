#include <netlore/link/embedding/embedding_indices.hpp>

namespace netlore {

NETLORE_KERNEL detail::shared_scorer deepwalk::make_scorer(const bare_network<>& net,
                                                           const run_options& run) const {
    return detail::make_embedding_scorer(weighted_walk::plan(net), net.topology(), score, training,
                                         run);
}

NETLORE_KERNEL detail::shared_scorer node2vec::make_scorer(const bare_network<>& net,
                                                           const run_options& run) const {
    return detail::make_embedding_scorer(node2vec_walk{p, q}.plan(net), net.topology(), score,
                                         training, run);
}

} // namespace netlore
