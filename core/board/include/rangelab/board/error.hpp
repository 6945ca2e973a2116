#pragma once

// `Error` and `Cancelled`, which every part of Rangelab throws.
#include <rangelab/base/error.hpp>
