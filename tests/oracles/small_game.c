#include "oracles/small_game.h"

#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHAINS = 1 << 16 };

struct spot_list {
    spot *items;
    size_t count, capacity;
};

typedef struct spot_memo {
    spot position;
    unsigned value;
    struct spot_memo *next;
} spot_memo;

static void *required(void *block) {
    if (!block)
        abort();
    return block;
}

static bool spot_equal(const spot *a, const spot *b) {
    return a->n == b->n && memcmp(a->at, b->at, a->n * sizeof *a->at) == 0;
}

void spot_add(spot_list *list, const spot *option) {
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 16;
        list->items = required(realloc(list->items, list->capacity * sizeof *option));
    }
    list->items[list->count++] = *option;
}

void spot_add_changed(spot_list *list, const spot *from, size_t index, long long number) {
    spot option = *from;
    option.at[index] = number;
    spot_add(list, &option);
}

unsigned small_game_value(small_game *game, const spot *position) {
    unsigned long long hash = 0;
    for (size_t i = 0; i < position->n; i++)
        hash = (hash + (hash >> 29) + (unsigned long long)position->at[i]) * 0x9E3779B97F4A7C15ULL;
    if (!game->memo)
        game->memo = required(calloc(CHAINS, sizeof(spot_memo *)));
    spot_memo **const chain = game->memo + (hash >> 40) % CHAINS;
    for (const spot_memo *entry = *chain; entry; entry = entry->next)
        if (spot_equal(&entry->position, position))
            return entry->value;

    spot_list options = {NULL, 0, 0};
    game->moves(position, &options);
    bool *const seen = required(calloc(options.count + 2, sizeof *seen));
    for (size_t i = 0; i < options.count; i++) {
        const unsigned value = small_game_value(game, options.items + i);
        if (value <= options.count)
            seen[value] = true;
    }
    spot_memo *const entry = required(malloc(sizeof *entry));
    *entry = (spot_memo){*position, game->misere && options.count == 0, *chain};
    while (seen[entry->value])
        entry->value++;
    *chain = entry;
    free(seen);
    free(options.items);
    return entry->value;
}

void small_game_free(small_game *game) {
    for (size_t i = 0; game->memo && i < CHAINS; i++)
        while (game->memo[i]) {
            spot_memo *const entry = game->memo[i];
            game->memo[i] = entry->next;
            free(entry);
        }
    free(game->memo);
    game->memo = NULL;
}

static const char *spot_text(const spot *position) {
    static char text[SPOT_NUMBERS * 22];
    text[0] = 0;
    for (size_t i = 0, length = 0; i < position->n; i++)
        length += (size_t)sprintf(text + length, " %lld", position->at[i]);
    return text;
}

void small_game_check(small_game *game, const spot *position, bool wins, const cgt_answer *answer,
                      const spot *after) {
    const unsigned value = small_game_value(game, position);
    spot_list options = {NULL, 0, 0};
    bool legal = false;
    game->moves(position, &options);
    for (size_t i = 0; i < options.count; i++)
        legal = legal || spot_equal(options.items + i, after);
    free(options.items);
    const bool has_move = value != 0 && options.count != 0;

    EXPECT(wins == (value != 0), "wrong predicate at%s", spot_text(position));
    EXPECT(answer->outcome == (value ? CGT_WIN : CGT_LOSS), "wrong outcome at%s",
           spot_text(position));
    EXPECT(answer->grundy == (answer->has_grundy ? value : 0), "Grundy value %llu, not %u, at%s",
           answer->grundy, value, spot_text(position));
    EXPECT((answer->move_size != 0) == has_move, "wrong move_size at%s", spot_text(position));
    EXPECT(!has_move || legal, "illegal move at%s", spot_text(position));
    EXPECT(!has_move || small_game_value(game, after) == 0, "losing move at%s",
           spot_text(position));
}

bool spot_next(spot *position, long long low, long long high) {
    for (size_t i = 0; i < position->n; i++) {
        if (position->at[i]++ < high)
            return true;
        position->at[i] = low;
    }
    return false;
}

spot spot_filled(size_t n, long long number) {
    spot position = {n, {0}};
    for (size_t i = 0; i < n; i++)
        position.at[i] = number;
    return position;
}
