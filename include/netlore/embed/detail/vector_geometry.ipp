#include <netlore/embed/detail/vector_geometry.hpp>
#include <netlore/support/random.hpp>

#include <Eigen/Core>

#include <algorithm>

namespace netlore::detail {

template <class Row> Eigen::Map<const Row> mapped_row(const vector_table& table, vertex_id v) {
    return {table[v], static_cast<Eigen::Index>(table.dimensions())};
}

template <class Row>
std::vector<similar_row> cosines_to(const vector_table& table, vertex_id v,
                                    std::span<const vertex_id> others) {
    const Row direction = mapped_row<Row>(table, v).normalized();
    std::vector<similar_row> cosines;
    cosines.reserve(others.size());
    for (const vertex_id other : others) {
        const auto row = mapped_row<Row>(table, other);
        cosines.push_back({other, direction.dot(row) / std::max(row.norm(), 1e-30F)});
    }
    return cosines;
}

NETLORE_KERNEL std::vector<similar_row> nearest_rows(const vector_table& table, vertex_id v,
                                                     std::span<const vertex_id> candidates,
                                                     std::size_t k) {
    std::vector<similar_row> rows = cosines_to<Eigen::RowVectorXf>(table, v, candidates);
    const std::size_t count = std::min(k, rows.size());
    std::partial_sort(rows.data(), rows.data() + count, rows.data() + rows.size(),
                      [](const similar_row& a, const similar_row& b) {
                          return a.cosine != b.cosine ? a.cosine > b.cosine : a.id < b.id;
                      });
    rows.resize(count);
    return rows;
}

/// Copies of some rows, scaled to length 1 and then centred on their mean.
template <class Row>
std::vector<Row> centred_unit_rows(const vector_table& table, std::span<const vertex_id> ids) {
    std::vector<Row> rows;
    Row mean = Row::Zero(static_cast<Eigen::Index>(table.dimensions()));
    for (const vertex_id v : ids) {
        rows.push_back(mapped_row<Row>(table, v).normalized());
        mean += (rows.back() - mean) / static_cast<float>(rows.size());
    }
    for (Row& row : rows) { row -= mean; }
    return rows;
}

/// Finds the first principal axis of the centred `rows` by power iteration, and returns each row's
/// coordinate along it. It deflates the rows, so that the next call finds the next axis.
template <class Row>
std::vector<double> take_principal_component(std::vector<Row>& rows, random_stream& random) {
    constexpr int most_steps = 300;
    Row axis(rows.front().size());
    for (auto& entry : axis) { entry = static_cast<float>(random.uniform() - 0.5); }
    for (int step = 0; step < most_steps; ++step) {
        Row next = Row::Zero(axis.size());
        for (const Row& row : rows) { next += row.dot(axis) * row; }
        next.normalize();
        axis.swap(next);
        if ((axis - next).norm() < 1e-5F) { break; }
    }
    std::vector<double> coordinates;
    coordinates.reserve(rows.size());
    for (Row& row : rows) {
        const float along = row.dot(axis);
        coordinates.push_back(along);
        row -= along * axis;
    }
    return coordinates;
}

NETLORE_KERNEL projected_rows project_rows(const learned_vectors& vectors, std::size_t sample,
                                           std::uint64_t seed) {
    random_stream random(seed);
    projected_rows plane;
    for (const vertex_id v : id_range{0, vectors.input.rows()}) {
        if (vectors.trained[v] != 0) { plane.ids.push_back(v); }
    }
    if (plane.ids.empty()) { return plane; }
    if (sample > 0 && sample < plane.ids.size()) {
        random.shuffle_front(plane.ids, sample);
        plane.ids.resize(sample);
        std::ranges::sort(plane.ids);
    }
    auto rows = centred_unit_rows<Eigen::RowVectorXf>(vectors.input, plane.ids);
    plane.xs = take_principal_component(rows, random);
    plane.ys = take_principal_component(rows, random);
    return plane;
}

} // namespace netlore::detail
