/* Sums of tokens on a graph.
 *
 * With finite values alone, the nim-sum decides. With one infinite value, the mover wins if the
 * nim-sum of the others is among its exits, and otherwise draws. Two infinite values draw.
 *
 * Restoring a nim-sum of 0 could go round a cycle for ever, so the winner also makes the total of
 * the tokens' counters least. From a lost position, a move that raises a value can be reversed to a
 * vertex with a lower counter than it left; any other lowers both value and counter, and so does
 * Nim's reply. So the total falls from each lost position to the next. */
#include "base/answer.h"
#include "graph/graph.h"

typedef struct cgt_graph_sum {
    size_t infinite;   /* how many values are */
    uint32_t nim_sum;  /* of the finite ones */
    uint32_t vertices; /* the XOR of the infinite ones' vertices, which names a lone one */
} cgt_graph_sum;

static void cgt_graph_sum_change(const cgt_graph *graph, cgt_graph_sum *sum, uint32_t vertex,
                                 bool joins) {
    if (graph->values[vertex] != CGT_GRAPH_NONE) {
        sum->nim_sum ^= graph->values[vertex];
    } else {
        sum->infinite = joins ? sum->infinite + 1 : sum->infinite - 1;
        sum->vertices ^= vertex;
    }
}

static cgt_outcome cgt_graph_sum_outcome(const cgt_graph *graph, cgt_graph_sum sum) {
    if (sum.infinite == 0)
        return sum.nim_sum ? CGT_WIN : CGT_LOSS;
    if (sum.infinite > 1)
        return CGT_DRAW;
    const cgt_graph_value value = cgt_graph_value_at(graph, sum.vertices);
    for (size_t low = 0, high = value.exit_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (value.exits[middle] == sum.nim_sum)
            return CGT_WIN;
        if (value.exits[middle] < sum.nim_sum)
            low = middle + 1;
        else
            high = middle;
    }
    return CGT_DRAW;
}

static cgt_status cgt_graph_sum_move(cgt_graph *graph, const long long *tokens, size_t n,
                                     cgt_graph_sum sum, cgt_graph_move *move) {
    const cgt_graph_rows targets = graph->targets;
    const cgt_outcome outcome = cgt_graph_sum_outcome(graph, sum);
    const cgt_outcome wanted = outcome == CGT_WIN    ? CGT_LOSS
                               : outcome == CGT_LOSS ? CGT_WIN
                                                     : CGT_DRAW;
    long long least = 0;
    for (size_t index = 0; index < n; index++) {
        const uint32_t from = (uint32_t)tokens[index];
        if (graph->occupied[from])
            continue;
        graph->occupied[from] = true;
        CGT_TRY(cgt_spend(&graph->budget, cgt_graph_row_size(&targets, from)));
        for (uint32_t i = targets.starts[from]; i < targets.starts[from + 1]; i++) {
            const uint32_t to = targets.entries[i];
            const long long rise = (long long)graph->counters[to] - graph->counters[from];
            cgt_graph_sum after = sum;
            cgt_graph_sum_change(graph, &after, from, false);
            cgt_graph_sum_change(graph, &after, to, true);
            if ((move->to < 0 || rise < least) && cgt_graph_sum_outcome(graph, after) == wanted) {
                least = rise;
                move->index = index;
                move->to = to;
            }
        }
    }
    return CGT_OK;
}

cgt_status cgt_graph_solve_sum(cgt_graph *graph, const long long *tokens, size_t n,
                               cgt_answer *answer, cgt_graph_move *move) {
    if (!graph || !answer || (n && !tokens))
        return CGT_ERROR_NULL;
    for (size_t i = 0; i < n; i++)
        if (!cgt_graph_has(graph, tokens[i]))
            return CGT_ERROR_ARGUMENT;
    cgt_budget_begin(&graph->budget);
    CGT_TRY(cgt_graph_need_values(graph));
    cgt_graph_sum sum = {0, 0, 0};
    for (size_t i = 0; i < n; i++)
        cgt_graph_sum_change(graph, &sum, (uint32_t)tokens[i], true);
    if (move) {
        /* Marking vertices lets tokens that share one share the look at its moves. */
        if (!graph->occupied)
            graph->occupied = (bool *)cgt_allocate(&graph->budget, graph->vertices, sizeof(bool));
        if (!graph->occupied)
            return graph->budget.refusal;
        cgt_graph_move best = {0, -1};
        const cgt_status status = cgt_graph_sum_move(graph, tokens, n, sum, &best);
        for (size_t i = 0; i < n; i++)
            graph->occupied[tokens[i]] = false;
        CGT_TRY(status);
        *move = best;
    }
    if (!sum.infinite)
        return cgt_answer_grundy(answer, sum.nim_sum, 1);
    const cgt_outcome outcome = cgt_graph_sum_outcome(graph, sum);
    CGT_TRY(cgt_answer_outcome(answer, outcome == CGT_WIN, 1));
    answer->outcome = outcome;
    return CGT_OK;
}
