#include <netlore/link/detail/chosen_scorer.hpp>
#include <netlore/link/index_choice.hpp>
#include <netlore/support/detail/fail.hpp>

namespace netlore {

NETLORE_KERNEL std::string index_choice::description() const {
    return top_index
               ? detail::sentence(top_name,
                                  " for the top of the list, with scores scaled to rank above ",
                                  name, " for the rest, ", reason)
               : detail::sentence(name, ", ", reason);
}

NETLORE_KERNEL detail::shared_scorer index_choice::make_scorer(const bare_network<>& net,
                                                               const run_options& run) const {
    const network<> numbered = detail::numbered(net);
    auto rest = index.make_scorer(numbered, run);
    if (!top_index) { return detail::with_choice(std::move(rest), description()); }
    return detail::with_shortlist(std::move(rest), *top_index->make_scorer(numbered, run),
                                  net.topology(), description(), run);
}

} // namespace netlore
