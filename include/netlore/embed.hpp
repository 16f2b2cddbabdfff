#pragma once

#include <netlore/embed/embedding.hpp>
#include <netlore/embed/metapath_walk.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/embed/projection.hpp>
#include <netlore/embed/random_walks.hpp>
#include <netlore/embed/skip_gram.hpp>
#include <netlore/embed/walk_policies.hpp>
#include <netlore/embed/word2vec_file.hpp>
