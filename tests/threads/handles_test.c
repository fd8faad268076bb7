/* Each job runs on four threads at once, and then alone. `make check-threads` adds TSan. */
#include "base/config.h"
#include "support/random.h"
#include "support/suite.h"

#include <pthread.h>

enum { THREADS = 4, HEAPS = 9000 };

/* One run of a job. Check's assertions are for the main thread, so a failure is only noted. */
typedef struct run {
    void (*job)(struct run *run);
    uint64_t seed, digest, peak_memory;
    int failed_line;
} run;

#define NEED(condition)                                                                            \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            self->failed_line = __LINE__;                                                          \
            return;                                                                                \
        }                                                                                          \
    } while (0)

#define NEED_OK(call) NEED((call) == CGT_OK)

static void note(run *self, uint64_t result) {
    self->digest = (self->digest ^ self->digest >> 29 ^ result) * 0x9E3779B97F4A7C15ULL + 1;
}

static void note_answer(run *self, cgt_answer answer) {
    note(self, answer.outcome);
    note(self, answer.grundy);
    note(self, answer.move_size);
}

static cgt_status note_text(void *self, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        note(self, (unsigned char)text[i]);
    return CGT_OK;
}

static long long pick(run *self, long long low, long long high) {
    return random_between(&self->seed, low, high);
}

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;

static void *start(void *argument) {
    run *const self = argument;
    pthread_mutex_lock(&gate);
    pthread_mutex_unlock(&gate);
    self->job(self);
    return NULL;
}

static void run_together(void (*job)(run *), run *runs) {
    pthread_t threads[THREADS];
    pthread_mutex_lock(&gate);
    for (size_t i = 0; i < THREADS; i++) {
        runs[i] = (run){.job = job, .seed = i};
        EXPECT(pthread_create(&threads[i], NULL, start, &runs[i]) == 0, "no thread");
    }
    pthread_mutex_unlock(&gate);
    for (size_t i = 0; i < THREADS; i++)
        EXPECT(pthread_join(threads[i], NULL) == 0, "no join");
}

static void expect_same(const run *threaded, const run *alone) {
    EXPECT(!alone->failed_line, "line %d failed alone", alone->failed_line);
    EXPECT(!threaded->failed_line, "line %d failed on a thread", threaded->failed_line);
    EXPECT(alone->digest && threaded->digest == alone->digest, "the answers differ");
}

/* The threads go first, so that they would meet in anything that is set up on first use. */
static void compare_with_serial(void (*job)(run *)) {
    run runs[THREADS];
    run_together(job, runs);
    for (size_t i = 0; i < THREADS; i++) {
        run alone = {.seed = i};
        job(&alone);
        expect_same(&runs[i], &alone);
    }
}

static void closed_forms(run *self) {
    static cgt_status (*const lists[])(const long long *, size_t, cgt_answer *, long long *) = {
        cgt_nim_solve,        cgt_sequential_nim_solve, cgt_silver_dollar_solve,
        cgt_kayles_solve,     cgt_misere_kayles_solve,  cgt_dawson_solve,
        cgt_misere_nim_solve, cgt_staircase_nim_solve,  cgt_lasker_nim_solve,
        cgt_one_each_solve,   cgt_welter_solve};
    static cgt_status (*const pairs[])(long long, long long, cgt_answer *, long long *) = {
        cgt_euclid_solve, cgt_coin_ring_solve, cgt_wythoff_solve, cgt_bash_solve,
        cgt_fibonacci_nim_solve};
    static cgt_status (*const rows[])(const long long *, size_t, cgt_answer *, cgt_coin_span *) = {
        cgt_turning_turtles_solve, cgt_mock_turtles_solve, cgt_ruler_solve};
    for (int round = 0; round < 20; round++) {
        const long long numbers[] = {pick(self, 1, 99), pick(self, 100, 999),
                                     pick(self, 1000, 9999)};
        long long after[4] = {0};
        cgt_coin_span turned[3];
        cgt_answer answers[COUNT_OF(lists) + COUNT_OF(pairs) + COUNT_OF(rows) + 5], *next = answers;
        for (size_t i = 0; i < COUNT_OF(lists); i++)
            NEED_OK(lists[i](numbers, 3, next++, after));
        for (size_t i = 0; i < COUNT_OF(pairs); i++)
            NEED_OK(pairs[i](numbers[1], numbers[0], next++, after));
        for (size_t i = 0; i < COUNT_OF(rows); i++)
            NEED_OK(rows[i](numbers, 3, next++, turned));
        NEED_OK(cgt_divisor_solve(numbers[2], next++, after));
        NEED_OK(cgt_split_choose_solve(numbers[2], next++, after));
        NEED_OK(cgt_moore_nim_solve(numbers, 3, 2, next++, after));
        NEED_OK(cgt_wythoff_solve_decimal("123456789012345678901234567890", "99", next++, NULL));
        const cgt_murloc_battle battle = {{numbers[0], 3, 1, numbers[1], 5},
                                          {numbers[1], 2, 7, 9, 4}};
        NEED_OK(cgt_murloc_solve(&battle, next++, NULL));
        while (next > answers)
            note_answer(self, *--next);
        note(self, (uint64_t)after[0]);
    }
}

static void nimbers(run *self) {
    unsigned long long a[100], b[100], products[100], result;
    long long small[100];
    for (size_t i = 0; i < 100; i++) {
        a[i] = (unsigned long long)pick(self, 1, 1LL << 62);
        b[i] = cgt_nimber_sqrt(cgt_nimber_pow(a[i], i + 2));
        small[i] = pick(self, 0, 30);
    }
    NEED_OK(cgt_nimber_mul_array(a, b, 100, products));
    for (size_t i = 0; i < 100; i++) {
        NEED_OK(cgt_nimber_div(products[i], b[i], &result));
        NEED(result == a[i] && products[i] == cgt_nimber_mul(a[i], b[i]));
        note(self, products[i]);
    }
    NEED_OK(cgt_nimber_log(a[9], b[9], &result));
    note(self, result);
    NEED_OK(cgt_nimber_quadratic(a[0] ^ a[1], cgt_nimber_mul(a[0], a[1]), products));
    note(self, products[0]);
    note(self, cgt_nim_sum(small, 100));
    note(self, cgt_mex(small, 100));
}

static void turn_two_neighbours(void *user, long long coin, cgt_coin_turns *to) {
    (void)user;
    const long long lower = coin - 1;
    cgt_coin_turns_add(to, &lower, coin > 1);
}

static void coins(run *self) {
    const cgt_coin_axis axes[] = {{.game = CGT_COINS_RULER}, {.rule = turn_two_neighbours}};
    const long long heads[] = {pick(self, 1, 999), 500, pick(self, 1, 999), 71};
    cgt_coins *game;
    cgt_coin_set turned[2];
    cgt_answer answer;
    NEED_OK(cgt_coins_new(axes, 2, NULL, &game));
    NEED_OK(cgt_coins_solve(game, heads, 2, &answer, turned));
    note_answer(self, answer);
    cgt_coins_free(game);
}

static void graphs(run *self) {
    enum { VERTICES = 300, MOVES = 500 };
    long long ends[2 * MOVES], moves[VERTICES];
    for (size_t i = 0; i < 2 * MOVES; i++)
        ends[i] = pick(self, 0, VERTICES - 1);
    cgt_graph *graph;
    cgt_answer answer;
    cgt_graph_move move;
    NEED_OK(cgt_graph_new(VERTICES, NULL, &graph));
    NEED_OK(cgt_graph_add_moves(graph, ends, MOVES));
    NEED_OK(cgt_graph_solve_sum(graph, ends, 3, &answer, &move));
    note_answer(self, answer);
    NEED_OK(cgt_graph_write_dot(graph, NULL, note_text, self));
    cgt_graph_free(graph);
    NEED_OK(cgt_green_hackenbush_solve(VERTICES, ends, MOVES, ends[0], NULL, &answer, moves));
    note_answer(self, answer);
    for (size_t i = 0; i < 2 * MOVES; i++)
        ends[i] = ends[i] / 2 * 2 + (long long)(i % 2);
    NEED_OK(cgt_vertex_geography_solve_all(VERTICES, ends, MOVES, NULL, moves));
    for (size_t i = 0; i < VERTICES; i++)
        note(self, (uint64_t)moves[i]);
}

static void solvers(run *self) {
    static cgt_status (*const kinds[])(const cgt_rules *, const cgt_options *, cgt_solver **) = {
        cgt_solver_new_pruned, cgt_solver_new, cgt_solver_new_misere, NULL};
    const long long bar[] = {pick(self, 4, 7), 4, 2}, edges[] = {6, 0, 1, 1, 2, 2, 3, 3, 0, 3, 4};
    const struct {
        const cgt_rules *rules;
        cgt_position position;
    } games[] = {{cgt_cram_rules(), cgt_text("3x4")},
                 {cgt_chomp_rules(), cgt_bytes(bar, sizeof bar)},
                 {cgt_node_kayles_rules(), cgt_bytes(edges, sizeof edges)},
                 {cgt_domineering_rules(), cgt_text("3x4")},
                 {cgt_toads_and_frogs_rules(), cgt_text("tt..ff")},
                 {cgt_clobber_rules(), cgt_text("xox|oxo")},
                 {cgt_hackenbush_rules(), cgt_text("e(lr;r)")},
                 {cgt_toppling_dominoes_rules(), cgt_text("lrelr")},
                 {cgt_amazons_rules(), cgt_text("x..|..o")}};
    cgt_context *context;
    NEED_OK(cgt_context_new(NULL, &context));
    for (size_t i = 0; i < COUNT_OF(games); i++)
        for (size_t kind = games[i].rules->right_moves ? 1 : 0; kind < COUNT_OF(kinds); kind++) {
            cgt_solver *solver;
            cgt_answer answer;
            cgt_move move;
            NEED_OK(kinds[kind] ? kinds[kind](games[i].rules, NULL, &solver)
                                : cgt_solver_new_valued(context, games[i].rules, NULL, &solver));
            NEED_OK(cgt_solver_solve(solver, &games[i].position, 1, CGT_LEFT, &answer, &move));
            note_answer(self, answer);
            note(self, cgt_solver_usage(solver)->states);
            cgt_solver_free(solver);
        }
    cgt_context_free(context);
}

static void heaps(run *self) {
    static const char *const rules[] = {"kayles",    "0.16",       "0.3F",
                                        "sub:2,5,7", "allbut:2,3", "primes"};
    for (size_t i = 0; i < 2 * COUNT_OF(rules); i++) {
        const bool misere = i % 2;
        const long long sum[] = {pick(self, 1, 4), misere ? 7 : pick(self, 300, 600)};
        long long after[4];
        cgt_heap *game;
        cgt_answer answer;
        cgt_period period = {0};
        NEED_OK((misere ? cgt_heap_new_misere : cgt_heap_new)(rules[i / 2], NULL, &game, NULL));
        NEED_OK(cgt_heap_solve(game, sum, 2, &answer, after));
        NEED(misere || cgt_heap_period(game, 600, &period) == CGT_OK);
        note_answer(self, answer);
        note(self, (uint64_t)period.period);
        cgt_heap_free(game);
    }
}

/* The seed gives the number of threads that the handle may add. */
static void long_table(run *self) {
    cgt_options options = CGT_OPTIONS_INIT;
    options.threads = 1 + self->seed;
    cgt_heap *game;
    unsigned long long grundy;
    NEED_OK(cgt_heap_new("0.376", &options, &game, NULL));
    for (long long size = HEAPS; size >= 0; size--) {
        NEED_OK(cgt_heap_grundy(game, size, &grundy));
        note(self, grundy);
    }
    self->peak_memory = cgt_heap_usage(game)->peak_memory;
    cgt_heap_free(game);
}

static cgt_pattern *shared_pattern;

static cgt_status guess(long long period, cgt_pattern **pattern) {
    long long values[200];
    for (long long n = 0; n < 200; n++)
        values[n] = n % period + n / period;
    return cgt_pattern_guess(0, values, 200, NULL, pattern);
}

static void patterns(run *self) {
    cgt_pattern *own;
    NEED_OK(guess(pick(self, 2, 9), &own));
    for (int round = 0; round < 20; round++) {
        const cgt_pattern *const pattern = round % 2 ? own : shared_pattern;
        long long value;
        NEED_OK(cgt_pattern_at(pattern, pick(self, 0, 1LL << 60), &value));
        note(self, (uint64_t)value);
        note(self, cgt_pattern_summary(pattern)->confirmed);
        NEED_OK(cgt_pattern_write_words(pattern, note_text, self));
        NEED_OK(cgt_pattern_write_c(pattern, NULL, note_text, self));
    }
    cgt_pattern_free(own);
}

static void values(run *self) {
    const cgt_ruleset table[] = {{"domineering", cgt_domineering_rules()}};
    cgt_context *context;
    cgt_dyadic mean, temperature;
    char text[CGT_DYADIC_TEXT_SIZE];
    NEED_OK(cgt_context_new(NULL, &context));
    cgt_value value =
        cgt_value_parse(context, "{3||2|1} + ^* + domineering(\"3x4\")", table, 1, NULL);
    value = cgt_value_add(context, value, cgt_value_from_integer(context, pick(self, 1, 99)));
    NEED_OK(cgt_value_temperature(context, value, &mean, &temperature));
    note(self, (unsigned char)*cgt_dyadic_as_text(mean, text));
    NEED_OK(cgt_value_write(context, value, note_text, self));
    NEED_OK(cgt_value_write(context, cgt_value_cool(context, value, temperature), note_text, self));
    value = cgt_value_parse(context, "{^^|v*}", NULL, 0, NULL);
    NEED_OK(cgt_value_atomic_weight(context, value, &value));
    NEED_OK(cgt_value_write(context, value, note_text, self));
    cgt_context_free(context);
}

#define ON_THREADS(job)                                                                            \
    START_TEST(job##_on_threads) {                                                                 \
        compare_with_serial(job);                                                                  \
    }                                                                                              \
    END_TEST

ON_THREADS(closed_forms)
ON_THREADS(nimbers)
ON_THREADS(coins)
ON_THREADS(graphs)
ON_THREADS(solvers)
ON_THREADS(heaps)
ON_THREADS(values)

START_TEST(heaps_start_threads_of_their_own) {
    run runs[THREADS], alone = {0};
    run_together(long_table, runs);
    long_table(&alone);
    for (size_t i = 0; i < THREADS; i++) {
        expect_same(&runs[i], &alone);
        /* Threads take memory, which shows that the table was long enough to start them. */
        EXPECT(!CGT_POSIX || (runs[i].peak_memory > alone.peak_memory) == (i > 0), "run %zu", i);
    }
}
END_TEST

START_TEST(threads_share_a_pattern) {
    EXPECT_OK(guess(7, &shared_pattern));
    compare_with_serial(patterns);
    cgt_pattern_free(shared_pattern);
}
END_TEST

SUITE("threads/handles", closed_forms_on_threads, nimbers_on_threads, coins_on_threads,
      graphs_on_threads, solvers_on_threads, heaps_on_threads, heaps_start_threads_of_their_own,
      values_on_threads, threads_share_a_pattern)
