#pragma once

#include <netlore/link/any_predictor.hpp>
#include <netlore/link/concepts.hpp>
#include <netlore/link/evaluate.hpp>
#include <netlore/link/evaluate_options.hpp>
#include <netlore/link/in_place.hpp>
#include <netlore/link/local_indices.hpp>
#include <netlore/link/model.hpp>
#include <netlore/link/preferential_attachment.hpp>
#include <netlore/link/split.hpp>
#include <netlore/link/temporal_split.hpp>
#include <netlore/link/top_links.hpp>
