#include <netlore/link/evaluation/evaluation.hpp>

namespace netlore {

NETLORE_KERNEL evaluation& evaluation::operator+=(const evaluation& other) {
    auc += other.auc;
    auc_error += other.auc_error;
    average_precision += other.average_precision;
    precision += other.precision;
    hits += other.hits;
    reciprocal_rank += other.reciprocal_rank;
    probe_links += other.probe_links;
    pool_auc += other.pool_auc;
    curve += other.curve;
    choices.insert(choices.end(), other.choices.begin(), other.choices.end());
    return *this;
}

} // namespace netlore
