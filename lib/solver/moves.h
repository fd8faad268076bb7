/* Lists of moves, as the rules write them and as the search keeps them. */
#ifndef CGT_SOLVER_MOVES_H
#define CGT_SOLVER_MOVES_H

#include "base/array.h"

typedef enum cgt_part_kind {
    CGT_PART_INTEGER = 0, /* the key is the position */
    CGT_PART_BYTES,       /* the key is an index into the list's words */
    CGT_PART_POOLED,      /* the key is an id in the solver's pool of positions */
    CGT_PART_SUM,         /* the key is an id in the solver's pool of sums */
    CGT_PART_VALUE        /* the key is the position's value */
} cgt_part_kind;

/* One part of what a move leaves. */
typedef struct cgt_part {
    uint64_t key;
    uint32_t size; /* of the bytes; once they are pooled, the step's own */
    uint16_t kind;
    uint16_t continues; /* belongs to the same move as the part before */
} cgt_part;

struct cgt_moves {
    CGT_ARRAY(cgt_part) parts;
    CGT_ARRAY(uint64_t) words, scratch;
    size_t pause; /* the count of parts at which to grow, or to call the watcher */
    /* Sees the list every few parts, and may turn them into values; true cuts it short with
     * CGT_ERROR_CANCELLED. */
    bool (*watcher)(void *context, cgt_moves *moves);
    void *context;
    cgt_budget *budget;
    bool canonical;
    cgt_status status; /* the first failure */
};

cgt_status cgt_moves_add_position(cgt_moves *to, cgt_position position, bool continues);
cgt_status cgt_moves_grow_and_push(cgt_moves *to, cgt_part part);
/* Empties the list and keeps its memory. */
void cgt_moves_reset(cgt_moves *moves);
void cgt_moves_clear(cgt_moves *moves);

static inline cgt_status cgt_moves_push(cgt_moves *to, uint64_t key, uint32_t size,
                                        cgt_part_kind kind, bool continues) {
    const cgt_part part = {key, size, (uint16_t)kind, continues};
    if (to->parts.count >= to->pause)
        return cgt_moves_grow_and_push(to, part);
    to->parts.items[to->parts.count++] = part;
    return CGT_OK;
}

/* For a part that is an integer, or bytes held by the list. */
static inline cgt_position cgt_moves_position(const cgt_moves *moves, size_t index) {
    const cgt_part *const part = moves->parts.items + index;
    cgt_position position = {NULL, 0, (long long)part->key};
    if (part->kind == CGT_PART_BYTES) {
        position.number = 0;
        position.bytes = moves->words.items + part->key;
        position.size = part->size;
    }
    return position;
}

/* One past the last part of the move that starts at `first`. */
static inline size_t cgt_move_end(const cgt_moves *moves, size_t first) {
    while (++first < moves->parts.count && moves->parts.items[first].continues) {
    }
    return first;
}

#endif
