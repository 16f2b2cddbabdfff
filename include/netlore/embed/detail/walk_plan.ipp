#include <netlore/embed/detail/walk_plan.hpp>
#include <netlore/support/detail/fail.hpp>

#include <algorithm>
#include <utility>

namespace netlore::detail {

/// The search bias of node2vec (Grover & Leskovec 2016), scaled so that the largest is 1.
NETLORE_KERNEL class node2vec_bias {
public:
    node2vec_bias(shared_topology graph, double p, double q)
        : graph_(std::move(graph)), neighbour_(std::min({p, 1.0, q})), return_(neighbour_ / p),
          outward_(neighbour_ / q), lower_bound_(std::min({return_, neighbour_, outward_})) {}

    double operator()(vertex_id previous, vertex_id /*current*/, vertex_id next) const {
        if (next == previous) { return return_; }
        return neighbour_ == outward_ || graph_->linked(previous, next) ? neighbour_ : outward_;
    }

    [[nodiscard]] double lower_bound() const { return lower_bound_; }

private:
    shared_topology graph_;
    double neighbour_; ///< for a step to a neighbour of the previous vertex
    double return_;    ///< for the step back to it
    double outward_;   ///< for any other step
    double lower_bound_;
};

NETLORE_KERNEL batch_walker first_order_loop() { return walk_loop<no_bias>{}; }

NETLORE_KERNEL shared_plan plan_steps(shared_steps steps, batch_walker loop) {
    return std::make_shared<const walk_plan>(
        walk_plan{.cycles = {step_cycle{std::move(steps)}}, .loop = std::move(loop), .types = {}});
}

NETLORE_KERNEL shared_plan plan_first_order(shared_steps steps) {
    return plan_steps(std::move(steps), first_order_loop());
}

NETLORE_KERNEL shared_plan plan_node2vec(const shared_topology& graph, double p, double q) {
    if (!(p >= 1e-9 && p <= 1e9 && q >= 1e-9 && q <= 1e9)) {
        fail("p and q must lie between 1e-9 and 1e9, not ", p, " and ", q);
    }
    return plan_steps(weighted_steps(graph), walk_loop{node2vec_bias(graph, p, q)});
}

} // namespace netlore::detail
