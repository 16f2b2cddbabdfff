#pragma once

// Typed networks. Their predictors answer through the verbs of link.hpp, which this includes.

#include <netlore/hetero/between.hpp>
#include <netlore/hetero/hidden_protocol.hpp>
#include <netlore/hetero/metapath_indices.hpp>
#include <netlore/hetero/named_metapaths.hpp>
#include <netlore/hetero/relation.hpp>
#include <netlore/hetero/rllp.hpp>
#include <netlore/hetero/split_relation.hpp>
#include <netlore/link.hpp>
