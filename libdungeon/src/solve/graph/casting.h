#pragma once

#include "solve/graph/topology.h"

namespace dungeon {

/// Narrows vertices and corridors, chosen at random, to the rooms that the floor must have. Gives
/// an account of the ledger for which too few are left, or none.
int castDemands(Search& search, Topology& topology);

/// What any room of the pool is sure to add to the account.
int surePayment(const Ledger& ledger, int account, const Pool& pool);

} // namespace dungeon
