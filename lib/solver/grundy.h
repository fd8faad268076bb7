/* Grundy values on the traversal. */
#ifndef CGT_SOLVER_GRUNDY_H
#define CGT_SOLVER_GRUNDY_H

#include "solver/search.h"

/* Knowledge with this bit holds the Grundy value in the bits below. Without it, bit k says that the
 * value is not k. */
#define CGT_EXACT 0x40000000U

/* A frame's goal is a value below this, to confirm or rule out; or this, to find the value. */
#define CGT_GOAL_VALUE 30U

/* Turns a part into its value, if that is known. Gives its knowledge, which then has CGT_EXACT. */
static inline uint32_t cgt_grundy_look_up(const cgt_solver *solver, cgt_part *part) {
    if (part->kind == CGT_PART_VALUE)
        return CGT_EXACT;
    const uint32_t knowledge = cgt_search_knowledge(solver, part->kind, part->key);
    if (knowledge & CGT_EXACT) {
        part->kind = CGT_PART_VALUE;
        part->key = knowledge & (CGT_EXACT - 1);
    }
    return knowledge;
}

static inline bool cgt_grundy_resolve(const cgt_solver *solver, cgt_part *part) {
    return (cgt_grundy_look_up(solver, part) & CGT_EXACT) != 0;
}

/* The same for an integer in this bucket alone, with no branch to mispredict. Gives all ones if it
 * was resolved, and otherwise 0. */
static inline uint64_t cgt_grundy_resolve_in(const cgt_bucket *bucket, cgt_part *part) {
    const uint32_t knowledge = cgt_bucket_value(bucket, part->key);
    const uint64_t easy = 0 - (uint64_t)((part->kind == CGT_PART_INTEGER) & knowledge >> 30);
    part->key ^= (part->key ^ (knowledge & (CGT_EXACT - 1))) & easy;
    part->kind |= (uint16_t)(CGT_PART_VALUE & easy);
    return easy;
}

/* Resolves those parts from `first` up that are quick to find. */
void cgt_grundy_resolve_easy(const cgt_solver *solver, size_t first);
cgt_status cgt_mex_step(cgt_solver *solver, cgt_frame *frame);
cgt_status cgt_pruned_step(cgt_solver *solver, cgt_frame *frame);

/* The nim-sum of the first `n` parts of the stack. */
cgt_status cgt_grundy_of_parts(cgt_solver *solver, cgt_step step, size_t n, uint64_t *grundy);
cgt_status cgt_grundy_of_sum(cgt_solver *solver, const cgt_position *sum, size_t n,
                             uint64_t *grundy);
cgt_status cgt_pruned_is_worth(cgt_solver *solver, const cgt_position *sum, size_t n,
                               uint64_t grundy, bool *worth);

#endif
