/* In undirected vertex geography a start wins exactly when every maximum matching covers it, and
 * the winner moves along matched edges. The matching is found by Hopcroft and Karp's method. */
#include "games/network.h"

enum { CGT_TOUR_LEFT = 1, CGT_TOUR_RIGHT = 2, CGT_TOUR_BOTH = 3 };

typedef struct cgt_tour_node {
    uint32_t side, mate;
    uint32_t level; /* the length of the shortest alternating path from an unmatched vertex */
    uint32_t next;  /* the next arc to try */
} cgt_tour_node;

/* Gives a side to each vertex in the component of `first`. */
static cgt_status cgt_tour_colour(cgt_network *network, uint32_t first) {
    cgt_tour_node *const nodes = (cgt_tour_node *)network->nodes;
    uint32_t count = 1;
    network->list[0] = first;
    nodes[first].side = CGT_TOUR_LEFT;
    for (uint32_t head = 0; head < count; head++) {
        const uint32_t vertex = network->list[head], side = nodes[vertex].side;
        CGT_TRY(cgt_network_visit(network, vertex));
        for (uint32_t i = network->starts[vertex]; i < network->starts[vertex + 1]; i++) {
            const uint32_t to = network->arcs[i].to;
            if (nodes[to].side == side)
                return CGT_ERROR_UNDEFINED;
            if (!nodes[to].side) {
                nodes[to].side = side ^ CGT_TOUR_BOTH;
                network->list[count++] = to;
            }
        }
    }
    return CGT_OK;
}

/* Sets the levels, from the unmatched vertices of `sides`, and tells whether a path augments. */
static cgt_status cgt_tour_layer(cgt_network *network, uint32_t sides, bool *augments) {
    cgt_tour_node *const nodes = (cgt_tour_node *)network->nodes;
    uint32_t count = 0;
    *augments = false;
    for (uint32_t vertex = 0; vertex < network->vertices; vertex++) {
        cgt_tour_node *const node = &nodes[vertex];
        node->next = network->starts[vertex];
        node->level = node->mate == CGT_NETWORK_NONE && node->side & sides ? 0 : CGT_NETWORK_NONE;
        if (!node->level)
            network->list[count++] = vertex;
    }
    CGT_TRY(cgt_spend(&network->budget, network->vertices));
    for (uint32_t head = 0; head < count; head++) {
        const uint32_t vertex = network->list[head];
        CGT_TRY(cgt_network_visit(network, vertex));
        for (uint32_t i = network->starts[vertex]; i < network->starts[vertex + 1]; i++) {
            cgt_tour_node *const other = &nodes[network->arcs[i].to];
            if (other->level != CGT_NETWORK_NONE)
                continue;
            other->level = nodes[vertex].level + 1;
            if (other->mate == CGT_NETWORK_NONE) {
                *augments = true;
            } else {
                nodes[other->mate].level = other->level + 1;
                network->list[count++] = other->mate;
            }
        }
    }
    return CGT_OK;
}

/* Matches `first` if a path through rising levels allows it. Each vertex is tried once a phase. */
static cgt_status cgt_tour_augment(cgt_network *network, uint32_t first) {
    cgt_tour_node *const nodes = (cgt_tour_node *)network->nodes;
    uint32_t *const path = network->list;
    uint32_t depth = 1;
    path[0] = first;
    while (depth) {
        cgt_tour_node *const node = &nodes[path[depth - 1]];
        CGT_TRY(cgt_spend(&network->budget, 1));
        if (node->next == network->starts[path[depth - 1] + 1]) {
            depth--;
            continue;
        }
        uint32_t to = network->arcs[node->next++].to;
        if (nodes[to].level != node->level + 1)
            continue;
        nodes[to].level = CGT_NETWORK_NONE;
        if (nodes[to].mate != CGT_NETWORK_NONE) {
            path[depth++] = nodes[to].mate;
            continue;
        }
        while (depth) {
            const uint32_t from = path[--depth], freed = nodes[from].mate;
            nodes[from].mate = to;
            nodes[to].mate = from;
            to = freed;
        }
    }
    return CGT_OK;
}

static cgt_status cgt_tour_solve(cgt_network *network, long long *moves) {
    cgt_tour_node *const nodes = (cgt_tour_node *)network->nodes;
    const uint32_t vertices = network->vertices;
    bool augments = true;
    for (uint32_t vertex = 0; vertex < vertices; vertex++) {
        nodes[vertex].mate = CGT_NETWORK_NONE;
        if (!nodes[vertex].side)
            CGT_TRY(cgt_tour_colour(network, vertex));
    }
    while (augments) {
        CGT_TRY(cgt_tour_layer(network, CGT_TOUR_LEFT, &augments));
        for (uint32_t vertex = 0; augments && vertex < vertices; vertex++)
            if (!nodes[vertex].level)
                CGT_TRY(cgt_tour_augment(network, vertex));
    }
    /* Some maximum matching misses a vertex exactly when an even alternating path reaches it. */
    CGT_TRY(cgt_tour_layer(network, CGT_TOUR_BOTH, &augments));
    for (uint32_t vertex = 0; vertex < vertices; vertex++) {
        const bool loses = nodes[vertex].level != CGT_NETWORK_NONE && nodes[vertex].level % 2 == 0;
        moves[vertex] = loses ? -1 : (long long)nodes[vertex].mate;
    }
    return CGT_OK;
}

cgt_status cgt_vertex_geography_solve_all(size_t vertices, const long long *ends, size_t edges,
                                          const cgt_options *options, long long *moves) {
    cgt_network network;
    if (vertices && !moves)
        return CGT_ERROR_NULL;
    cgt_status status =
        cgt_network_open(&network, vertices, ends, edges, options, sizeof(cgt_tour_node));
    if (status == CGT_OK)
        status = cgt_tour_solve(&network, moves);
    cgt_network_close(&network);
    return status;
}
