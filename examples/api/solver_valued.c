/* The value of a game of your own, and a best move in a sum. */
#include <cgt.h>
#include <stdio.h>

/* begin: rules */
/* From a row of pins, Left knocks down two neighbours and Right three. */
static void knock_down(long long down, long long row, cgt_moves *to) {
    for (long long left = 0; 2 * left + down <= row; left++) {
        cgt_moves_add(to, left);
        cgt_moves_add_part(to, row - down - left);
    }
}

static void left_moves(void *user, cgt_position row, cgt_moves *to) {
    (void)user;
    knock_down(2, row.number, to);
}

static void right_moves(void *user, cgt_position row, cgt_moves *to) {
    (void)user;
    knock_down(3, row.number, to);
}
/* end: rules */

static cgt_status to_file(void *file, const char *text, size_t size) {
    return fwrite(text, 1, size, file) == size ? CGT_OK : CGT_ERROR_WRITE;
}

int main(void) {
    /* begin: solve */
    const cgt_position rows[] = {cgt_integer(5), cgt_integer(4)};
    cgt_rules rules = CGT_RULES_INIT(left_moves);
    cgt_context *context = NULL;
    cgt_solver *solver = NULL;
    cgt_value value;
    cgt_answer answer;
    cgt_move move;

    rules.right_moves = right_moves;
    cgt_status status = cgt_context_new(NULL, &context);
    if (status == CGT_OK)
        status = cgt_solver_new_valued(context, &rules, NULL, &solver);
    if (status == CGT_OK)
        status = cgt_solver_value(solver, rows, 2, &value);
    if (status == CGT_OK)
        status = cgt_value_write(context, value, to_file, stdout);
    if (status == CGT_OK)
        status = cgt_solver_best_move(solver, rows, 2, CGT_LEFT, &answer, &move);
    if (status == CGT_OK && answer.move_size)
        printf(": Left turns the row of %lld into %lld and %lld\n", rows[move.index].number,
               move.parts[0].number, move.parts[1].number);
    cgt_solver_free(solver);
    cgt_context_free(context);
    /* end: solve */
    return status != CGT_OK;
}
