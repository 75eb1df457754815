#include "solve/methods.h"
namespace dungeon {
std::unique_ptr<Method> makeGraphMethod(Search&) { return nullptr; }
}
