#pragma once

#include <netlore/io/edge_list.hpp>
#include <netlore/io/fill_graph.hpp>
#include <netlore/io/labelled_network.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/lines.hpp>
#include <netlore/io/pair_list.hpp>
#include <netlore/io/read_network.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/io/save_file.hpp>
#include <netlore/io/text_readers.hpp>
#include <netlore/io/typed_network.hpp>
#include <netlore/io/vertex_list.hpp>
