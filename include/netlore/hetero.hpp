#pragma once

// Typed networks. They are used through the verbs of embed.hpp and link.hpp, which this includes.

#include <netlore/embed.hpp>
#include <netlore/hetero/between.hpp>
#include <netlore/hetero/hidden_protocol.hpp>
#include <netlore/hetero/metapath_indices.hpp>
#include <netlore/hetero/named_metapaths.hpp>
#include <netlore/hetero/relation.hpp>
#include <netlore/hetero/rllp.hpp>
#include <netlore/hetero/split_relation.hpp>
#include <netlore/link.hpp>
