#include <netlore/numeric/ranking_curve.hpp>

namespace netlore {

NETLORE_KERNEL ranking_curve& ranking_curve::operator+=(const ranking_curve& other) {
    if (points.empty()) { return *this = other; }
    for (std::size_t i = 0; i < other.points.size(); ++i) {
        points.at(i).false_positive_rate += other.points[i].false_positive_rate;
        points.at(i).precision += other.points[i].precision;
    }
    return *this;
}

} // namespace netlore
