#pragma once

#include <netlore/io/edge_list.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/lines.hpp>
#include <netlore/io/pair_list.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/io/save_file.hpp>
#include <netlore/io/table_field.hpp>
#include <netlore/io/typed_network.hpp>
#include <netlore/io/vertex_list.hpp>
#include <netlore/io/write_edge_list.hpp>
#include <netlore/io/write_graphml.hpp>
#include <netlore/io/write_options.hpp>
#include <netlore/io/written_labels.hpp>
