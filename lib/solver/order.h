/* The order in which the pruned search tries moves. */
#ifndef CGT_SOLVER_ORDER_H
#define CGT_SOLVER_ORDER_H

#include "solver/search.h"

#define CGT_CHAIN_END 0x80000000U

/* Sets `found` if one of the frame's moves is known to be worth `value`. Otherwise chains those
 * that may be, the most promising first: the frame's cursor is the first, and the `size` of each
 * one's first part is the next. */
cgt_status cgt_order_moves(cgt_solver *solver, cgt_frame *frame, unsigned value, bool *found);

#endif
