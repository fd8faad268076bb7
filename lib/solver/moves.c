#include "solver/moves.h"

#include <string.h>

#define CGT_WATCH_INTERVAL 2

cgt_position cgt_integer(long long number) {
    const cgt_position position = {NULL, 0, number};
    return position;
}

cgt_position cgt_bytes(const void *bytes, size_t size) {
    /* No bytes at all are still bytes, not the integer 0. */
    const cgt_position position = {bytes || size ? bytes : "", size, 0};
    return position;
}

cgt_position cgt_text(const char *text) {
    return cgt_bytes(text, text ? strlen(text) : 1);
}

void cgt_moves_fail(cgt_moves *to, cgt_status status) {
    if (to && to->status == CGT_OK)
        to->status = status;
}

void cgt_moves_are_canonical(cgt_moves *to) {
    if (to)
        to->canonical = true;
}

void *cgt_moves_scratch(cgt_moves *to, size_t size) {
    if (to && to->status == CGT_OK)
        to->status = CGT_RESERVE(to->budget, to->scratch, size / 8 + 1);
    return to && to->status == CGT_OK ? to->scratch.items : NULL;
}

cgt_status cgt_moves_grow_and_push(cgt_moves *to, cgt_part part) {
    if (to->status == CGT_OK && to->watcher && to->watcher(to->context, to))
        to->status = CGT_ERROR_CANCELLED;
    /* The cap keeps every index and every mex within 30 bits. */
    if (to->status == CGT_OK)
        to->status = to->parts.count >> 29 ? CGT_ERROR_TOO_LARGE
                                           : CGT_RESERVE(to->budget, to->parts, CGT_WATCH_INTERVAL);
    CGT_TRY(to->status);
    to->pause = to->watcher ? to->parts.count + CGT_WATCH_INTERVAL : to->parts.capacity;
    to->parts.items[to->parts.count++] = part;
    return CGT_OK;
}

cgt_status cgt_moves_add_position(cgt_moves *to, cgt_position position, bool continues) {
    if (!position.bytes && !position.size)
        return cgt_moves_push(to, (uint64_t)position.number, 0, CGT_PART_INTEGER, continues);
    /* The last word holds a terminator, and gives even the empty string an address. */
    const size_t start = to->words.count, length = position.size / 8 + 1;
    if (!position.bytes || position.size >> 31)
        cgt_moves_fail(to, position.bytes ? CGT_ERROR_TOO_LARGE : CGT_ERROR_NULL);
    if (to->status == CGT_OK)
        to->status = CGT_RESERVE(to->budget, to->words, length);
    if (to->status != CGT_OK || !position.bytes)
        return to->status;
    to->words.items[start + length - 1] = 0;
    memcpy(to->words.items + start, position.bytes, position.size);
    to->words.count += length;
    return cgt_moves_push(to, start, (uint32_t)position.size, CGT_PART_BYTES, continues);
}

cgt_status cgt_moves_add(cgt_moves *to, long long number) {
    return to ? cgt_moves_push(to, (uint64_t)number, 0, CGT_PART_INTEGER, false) : CGT_ERROR_NULL;
}

cgt_status cgt_moves_add_part(cgt_moves *to, long long number) {
    return to ? cgt_moves_push(to, (uint64_t)number, 0, CGT_PART_INTEGER, true) : CGT_ERROR_NULL;
}

cgt_status cgt_moves_add_bytes(cgt_moves *to, const void *bytes, size_t size) {
    return to ? cgt_moves_add_position(to, cgt_bytes(bytes, size), false) : CGT_ERROR_NULL;
}

cgt_status cgt_moves_add_part_bytes(cgt_moves *to, const void *bytes, size_t size) {
    return to ? cgt_moves_add_position(to, cgt_bytes(bytes, size), true) : CGT_ERROR_NULL;
}

void cgt_moves_reset(cgt_moves *moves) {
    moves->parts.count = moves->words.count = 0;
    moves->canonical = false;
    moves->status = CGT_OK;
}

void cgt_moves_clear(cgt_moves *moves) {
    CGT_CLEAR(moves->budget, moves->parts);
    CGT_CLEAR(moves->budget, moves->words);
    CGT_CLEAR(moves->budget, moves->scratch);
    moves->pause = 0;
    moves->status = CGT_OK;
}
