/* What the pruned search can tell about a move without searching it. */
#ifndef CGT_SOLVER_RULING_H
#define CGT_SOLVER_RULING_H

#include "solver/grundy.h"

typedef enum cgt_worth { CGT_NOT_WORTH, CGT_WORTH, CGT_UNDECIDED } cgt_worth;

typedef struct cgt_ruling {
    cgt_worth worth;
    size_t end; /* of the move */
    /* While it is undecided: the part to search next, its knowledge, and the goal for it. */
    cgt_part open;
    uint32_t knowledge;
    unsigned goal;
} cgt_ruling;

/* Whether the move that starts at `first` on the stack is worth `value`. Only its last unsolved
 * part can do without a value of its own. */
static inline cgt_ruling cgt_rule_on(const cgt_solver *solver, size_t first, uint64_t value) {
    cgt_ruling ruling = {CGT_UNDECIDED, cgt_move_end(&solver->stack, first), {0, 0, 0, 0}, 0, 0};
    size_t unsolved = 0;
    for (size_t i = ruling.end; i-- > first;) {
        cgt_part *const part = solver->stack.parts.items + i;
        const uint32_t knowledge = cgt_grundy_look_up(solver, part);
        if (knowledge & CGT_EXACT) {
            value ^= part->key;
            continue;
        }
        unsolved++;
        ruling.open = *part;
        ruling.knowledge = knowledge;
    }
    ruling.goal = unsolved > 1 || value >= CGT_GOAL_VALUE ? CGT_GOAL_VALUE : (unsigned)value;
    if (!unsolved)
        ruling.worth = value ? CGT_NOT_WORTH : CGT_WORTH;
    else if (ruling.knowledge >> ruling.goal & 1)
        ruling.worth = CGT_NOT_WORTH;
    return ruling;
}

/* Pushes the moves from a position, unless one proves to be worth the goal while they are listed:
 * then it pushes nothing, and sets `denied`. */
cgt_status cgt_push_moves_unless_denied(cgt_solver *solver, unsigned kind, uint64_t key,
                                        unsigned goal, bool *denied);

#endif
