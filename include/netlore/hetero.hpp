#pragma once

#include <netlore/hetero/between.hpp>
#include <netlore/hetero/metapath_indices.hpp>
#include <netlore/hetero/named_metapaths.hpp>
#include <netlore/hetero/relation.hpp>
#include <netlore/hetero/rllp.hpp>
#include <netlore/hetero/split_relation.hpp>
#include <netlore/link/embedding/detail/vector_scorer.hpp>
#include <netlore/link/embedding/embedding_indices.hpp>
