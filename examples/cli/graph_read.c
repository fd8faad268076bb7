/* Reading a move list. */
#include "graph.h"
#include <strings.h>

enum { EITHER = 2, OWNERS = 3 };

typedef struct move_list {
    long long *pairs;
    size_t count, capacity;
} move_list;

typedef struct reading {
    graph_names *names;
    graph_lexer lexer;
    move_list lists[OWNERS]; /* by cgt_player, then EITHER's */
} reading;

static bool is_among(const char *word, const char *const *words) {
    for (; word && *words; words++)
        if (strcasecmp(word, *words) == 0)
            return true;
    return false;
}

static bool names_columns(graph_lexer *lexer, const char *line) {
    static const char *const from[] = {"from", "source", "src", "parent", NULL};
    static const char *const to[] = {"to", "target", "dst", "dest", "destination", "child", NULL};
    lexer->at = line;
    const bool found =
        is_among(graph_next_name(lexer), from) && is_among(graph_next_name(lexer), to);
    lexer->owed = false;
    return found;
}

static size_t read_owner(graph_lexer *lexer) {
    static const char *const words[OWNERS][4] = {
        {"L", "left", "blue", NULL}, {"R", "right", "red", NULL}, {"both", "either", "LR", NULL}};
    if (lexer->owed)
        cli_fail("a line holds one move; write each step of a chain on its own line");
    const char *const word = graph_next_name(lexer);
    if (!word)
        return EITHER;
    for (size_t owner = 0; owner < OWNERS; owner++)
        if (is_among(word, words[owner])) {
            if (graph_next_name(lexer))
                cli_fail("\"%.40s\" follows the end of a move", lexer->name);
            return owner;
        }
    cli_fail("a move is FROM TO and perhaps a player, L or R, not \"%.40s\"; put quotes round a "
             "name with spaces, and write several moves as FROM: TO TO",
             word);
}

static void add_move(move_list *list, long long from, long long to) {
    list->pairs = cli_grow(list->pairs, &list->capacity, list->count + 1, 2 * sizeof *list->pairs);
    list->pairs[2 * list->count] = from;
    list->pairs[2 * list->count++ + 1] = to;
}

static void read_line(reading *state, const char *line) {
    graph_lexer *const lexer = &state->lexer;
    lexer->at = line;
    if (!graph_next_name(lexer))
        return;
    const long long from = graph_add_name(state->names, lexer->name);
    if (lexer->colon) {
        while (graph_next_name(lexer))
            add_move(&state->lists[EITHER], from, graph_add_name(state->names, lexer->name));
    } else if (graph_next_name(lexer)) {
        const long long to = graph_add_name(state->names, lexer->name);
        add_move(&state->lists[read_owner(lexer)], from, to);
    }
}

/* The file is held whole before the library sees it, so the caps must stop an endless one here. */
static void check_caps(const reading *state, const cli_call *call) {
    const graph_names *const names = state->names;
    unsigned long long bytes =
        names->text.length + 1ULL * (sizeof(size_t) + sizeof(graph_fork)) * names->count;
    for (size_t owner = 0; owner < OWNERS; owner++)
        bytes += 2ULL * sizeof(long long) * state->lists[owner].count;
    cli_check_held(call, bytes);
    if (call->options.max_states && names->count > call->options.max_states)
        cli_check(CGT_ERROR_MAX_STATES);
}

static bool is_blank(const char *line) {
    line += strspn(line, " ,;");
    return !*line || *line == '#' || *line == '%' || strncmp(line, "//", 2) == 0;
}

void graph_read(const cli_call *call, graph_file *file) {
    reading state = {.names = &file->names};
    cli_input *const input = cli_open(call->operands[0]);
    bool first = true;
    for (const char *line; (line = cli_read_line(input));) {
        if (is_blank(line))
            continue;
        if (!first || !(cli_option(call, "header") || names_columns(&state.lexer, line)))
            read_line(&state, line);
        first = false;
        check_caps(&state, call);
    }
    if (file->names.count == 0)
        cli_fail("there are no vertices; write a move on each line, as in \"3 1\"");
    cli_close(input);
    free(state.lexer.name);

    file->misere = cli_option(call, "misere") != NULL;
    file->partizan = state.lists[CGT_LEFT].count || state.lists[CGT_RIGHT].count;
    file->numbers = graph_names_are_numbers(&file->names);
    cli_check((file->misere ? cgt_graph_new_misere : cgt_graph_new)(file->names.count,
                                                                    &call->options, &file->graph));
    for (size_t owner = 0; owner < OWNERS; owner++) {
        const move_list list = state.lists[owner];
        cli_check(owner == EITHER ? cgt_graph_add_moves(file->graph, list.pairs, list.count)
                                  : cgt_graph_add_player_moves(file->graph, (cgt_player)owner,
                                                               list.pairs, list.count));
        free(list.pairs);
    }
}
