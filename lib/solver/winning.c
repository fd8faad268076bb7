/* Who wins a sum, and with which moves. */
#include "base/answer.h"
#include "solver/grundy.h"

typedef struct cgt_question {
    cgt_solver *solver;
    const cgt_position *sum;
    size_t n;
    cgt_player mover;
    uint64_t grundy; /* of the whole sum */
    size_t index;    /* the game whose moves are being tried */
    uint64_t target; /* the value that a move in that game must reach */
} cgt_question;

static cgt_status cgt_move_reaches_zero(void *context, const cgt_move *move, bool *keep) {
    cgt_question *const question = (cgt_question *)context;
    cgt_solver *const solver = question->solver;
    uint64_t value = 0;
    if (question->index != move->index) {
        CGT_TRY(cgt_grundy_of_sum(solver, question->sum + move->index, 1, &value));
        question->index = move->index;
        question->target = question->grundy ^ value;
    }
    if (solver->is_worth)
        return solver->is_worth(solver, move->parts, move->count, question->target, keep);
    CGT_TRY(cgt_grundy_of_sum(solver, move->parts, move->count, &value));
    *keep = value == question->target;
    return CGT_OK;
}

static cgt_status cgt_move_leaves_loss(void *context, const cgt_move *move, bool *keep) {
    const cgt_question *const question = (const cgt_question *)context;
    cgt_solver *const solver = question->solver;
    const size_t n = question->n + move->count - 1;
    cgt_position *const after = (cgt_position *)cgt_allocate(&solver->budget, n, sizeof *after);
    if (!after)
        return solver->budget.refusal;
    memcpy(after, question->sum, question->n * sizeof *after);
    for (size_t i = 0; i < move->count; i++)
        after[i ? question->n + i - 1 : move->index] = move->parts[i];
    const cgt_status status = solver->search_outcome(
        solver, after, n, question->mover == CGT_LEFT ? CGT_RIGHT : CGT_LEFT, keep);
    *keep = !*keep;
    cgt_release(&solver->budget, after);
    return status;
}

/* Answers the question, and reports up to `most` winning moves unless that is 0. */
static cgt_status cgt_question_answer(cgt_question *question, size_t most, cgt_answer *answer) {
    cgt_solver *const solver = question->solver;
    bool wins = false;
    if (solver->grundy_step) {
        CGT_TRY(cgt_grundy_of_sum(solver, question->sum, question->n, &question->grundy));
        cgt_answer_grundy(answer, question->grundy, 0);
    } else {
        CGT_TRY(solver->search_outcome(solver, question->sum, question->n, question->mover, &wins));
        cgt_answer_outcome(answer, wins, 0);
    }
    if (!most)
        return CGT_OK;
    return cgt_report_moves(
        solver, question->sum, answer->outcome == CGT_WIN ? question->n : 0, question->mover,
        solver->grundy_step ? cgt_move_reaches_zero : cgt_move_leaves_loss, question, most);
}

static cgt_status cgt_question_begin(cgt_solver *solver, const cgt_position *sum, size_t n,
                                     cgt_player mover, bool has_outputs) {
    if (!has_outputs)
        return CGT_ERROR_NULL;
    return mover == CGT_LEFT || mover == CGT_RIGHT ? cgt_search_begin(solver, sum, n)
                                                   : CGT_ERROR_ARGUMENT;
}

static cgt_status cgt_question_end(cgt_solver *solver, cgt_status status, const cgt_move **moves,
                                   size_t *count) {
    CGT_TRY(cgt_search_end(solver, status));
    *moves = solver->report.moves.items;
    *count = solver->report.moves.count;
    return CGT_OK;
}

cgt_status cgt_solver_solve(cgt_solver *solver, const cgt_position *sum, size_t n, cgt_player mover,
                            cgt_answer *answer, cgt_move *move) {
    cgt_question question = {solver, sum, n, mover, 0, n, 0};
    cgt_answer found = {CGT_LOSS, false, 0, 0};
    CGT_TRY(cgt_question_begin(solver, sum, n, mover, answer != NULL));
    CGT_TRY(cgt_search_end(solver, cgt_question_answer(&question, move != NULL, &found)));
    if (move && solver->report.moves.count) {
        *move = solver->report.moves.items[0];
        found.move_size = move->count;
    }
    *answer = found;
    return CGT_OK;
}

cgt_status cgt_solver_winning_moves(cgt_solver *solver, const cgt_position *sum, size_t n,
                                    cgt_player mover, const cgt_move **moves, size_t *count) {
    cgt_question question = {solver, sum, n, mover, 0, n, 0};
    cgt_answer found;
    CGT_TRY(cgt_question_begin(solver, sum, n, mover, moves && count));
    return cgt_question_end(solver, cgt_question_answer(&question, SIZE_MAX, &found), moves, count);
}

cgt_status cgt_solver_legal_moves(cgt_solver *solver, const cgt_position *sum, size_t n,
                                  cgt_player mover, const cgt_move **moves, size_t *count) {
    CGT_TRY(cgt_question_begin(solver, sum, n, mover, moves && count));
    return cgt_question_end(solver, cgt_report_moves(solver, sum, n, mover, NULL, NULL, SIZE_MAX),
                            moves, count);
}
