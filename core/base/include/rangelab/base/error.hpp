#pragma once

#include <stdexcept>

namespace rangelab {

/// Input that Rangelab cannot use. The message is for the user: it names the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Thrown out of long work whose `std::stop_token` was triggered.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace rangelab
