/* The judge problems whose input is more than lists of numbers: each answers or refuses. */
#include "fuzz.h"
#include <setjmp.h>

/* A refusal exits with its handles still held, so every block is listed here and freed later. */
static void *blocks[256];
static cgt_options caps;
static jmp_buf refused;

static void *listed_reallocate(void *user, void *block, size_t bytes) {
    size_t slot = 0;
    (void)user;
    while (blocks[slot] != block)
        REQUIRE(++slot < COUNT_OF(blocks));
    if (bytes == 0)
        free(block);
    else
        REQUIRE(block = realloc(block, bytes));
    return blocks[slot] = bytes ? block : NULL;
}

__attribute__((noreturn)) static void refuse(int status) {
    REQUIRE(status == 2);
    longjmp(refused, 1);
}

#define exit refuse
#define cgt_graph_new(vertices, options, graph) cgt_graph_new(vertices, &caps, graph)
#define cgt_solver_new(rules, options, solver) cgt_solver_new(rules, &caps, solver)
#define cgt_heap_new_subtraction(moves, n, options, heap)                                          \
    cgt_heap_new_subtraction(moves, n, &caps, heap)
#define cgt_green_hackenbush_solve(vertices, ends, edges, ground, options, answer, cut)            \
    cgt_green_hackenbush_solve(vertices, ends, edges, ground, &caps, answer, cut)

static int chess_game(void), christmas_game(void), cutting_game(void), s_nim(void);
static int battlegrounds(int argc, char **argv);

/* NOLINTBEGIN(bugprone-suspicious-include) */
#define main chess_game
#include "../../examples/problems/chess_game.c"
#undef main
#define main christmas_game
#include "../../examples/problems/christmas_game.c"
#undef main
#define main cutting_game
#include "../../examples/problems/cutting_game.c"
#undef main
#define main s_nim
#include "../../examples/problems/s_nim.c"
#undef main
#define main battlegrounds
#define answer_case answer_battle
#include "../../examples/problems/battlegrounds.c"
/* NOLINTEND(bugprone-suspicious-include) */

static char *arguments[] = {(char[]){"battlegrounds"}, (char[]){"--trace"}, (char[]){"--greedy"}};

static int exact_battle(void) {
    return battlegrounds(2, arguments);
}

static int greedy_battle(void) {
    return battlegrounds(3, arguments);
}

static bool answers(int (*program)(void)) {
    if (setjmp(refused))
        return false;
    REQUIRE(program() == 0);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static int (*const programs[])(void) = {chess_game, christmas_game, cutting_game,
                                            s_nim,      exact_battle,   greedy_battle};
    const size_t choice = fuzz_choice(&data, &size, COUNT_OF(programs));
    caps = fuzz_options();
    caps.reallocate = listed_reallocate;
    fuzz_set_input(data, size);
    const bool answered = answers(programs[choice]);
    for (size_t slot = 0; slot < COUNT_OF(blocks); slot++) {
        REQUIRE(!answered || !blocks[slot]);
        free(blocks[slot]);
        blocks[slot] = NULL;
    }
    return 0;
}
