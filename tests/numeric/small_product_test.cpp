#include "helpers/catch.hpp"

#include <netlore/numeric/detail/small_product.hpp>

TEST_CASE("a small product is Eigen's, whatever is left over from the tiles", "[numeric]") {
    const Eigen::MatrixXf left = Eigen::MatrixXf::Random(GENERATE(1, 16, 37), GENERATE(1, 9));
    const Eigen::MatrixXf right = Eigen::MatrixXf::Random(left.cols(), GENERATE(1, 8, 11));
    const Eigen::MatrixXf turned = right.transpose();
    Eigen::MatrixXf product(left.rows(), right.cols());
    netlore::detail::small_product(left, right, product);
    CHECK(product.isApprox(left.lazyProduct(right)));
    product.setZero();
    netlore::detail::small_product(left, turned.transpose(), product);
    CHECK(product.isApprox(left.lazyProduct(right)));
}
