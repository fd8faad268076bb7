/* The checked calls that take no options use malloc, so this builds them with one that can fail. */
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static bool refusing;

static void *allocate(size_t count, size_t size) {
    return refusing ? NULL : calloc(count, size);
}

#define malloc(size) allocate(1, size)
#define calloc allocate
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "games/heads.c"
#include "games/silver_dollar.c"
#include "games/welter.c"
#include "games/wythoff_decimal.c"
/* NOLINTEND(bugprone-suspicious-include) */

enum { CALLS = 6 };

typedef struct outputs {
    cgt_answer answer;
    long long after[2];
    cgt_coin_span turned[3];
    char text[8];
} outputs;

/* Not const, which keeps the path analyser from guessing at what a sort does to it. */
static long long numbers[] = {1, 4}, *cells = numbers;

static cgt_status ask(size_t call, outputs *out) {
    switch (call) {
    case 0:
        return cgt_silver_dollar_solve(cells, 2, &out->answer, out->after);
    case 1:
        return cgt_welter_solve(cells, 2, &out->answer, out->after);
    case 2:
        return cgt_turning_turtles_solve(cells, 2, &out->answer, out->turned);
    case 3:
        return cgt_mock_turtles_solve(cells, 2, &out->answer, out->turned);
    case 4:
        return cgt_ruler_solve(cells, 2, &out->answer, out->turned);
    default:
        return cgt_wythoff_solve_decimal("1", "4", &out->answer, out->text);
    }
}

START_TEST(a_refusal_leaves_the_outputs_alone) {
    static const unsigned char zeros[sizeof(outputs)];
    for (size_t call = 0; call < CALLS; call++) {
        outputs out;
        memset(&out, 0, sizeof out);
        refusing = true;
        EXPECT_STATUS(ask(call, &out), CGT_ERROR_NO_MEMORY);
        EXPECT(!memcmp((const unsigned char *)&out, zeros, sizeof out), "call %zu wrote", call);
        refusing = false;
        EXPECT_OK(ask(call, &out));
        EXPECT(out.answer.outcome == CGT_WIN, "call %zu lost", call);
    }
}
END_TEST

SUITE("games/no_memory", a_refusal_leaves_the_outputs_alone)
