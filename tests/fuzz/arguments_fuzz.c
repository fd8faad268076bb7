/* Command lines, with tabs between the words. What follows the first newline is standard input. */
#include "command.h"
#include <dirent.h>

enum { MOST_ROWS = 300, LONGEST_NAME = 300 };

static char folder[] = "/tmp/cgt-fuzz-XXXXXX";

/* The place in the scratch folder that stands for a file's name. */
static const char *confine(const char *name, char *path) {
    if (strcmp(name, "-") == 0)
        return name;
    snprintf(path, sizeof folder + LONGEST_NAME, "%s/%s", folder, name);
    for (char *at = path + sizeof folder; *at; at++)
        if (*at == '/')
            *at = '_';
    return path;
}

/* No cap bounds the length of a list that is asked for. */
static bool asks_for_many_rows(const char *flag, const char *value) {
    return (strcmp(flag, "upto") == 0 || strcmp(flag, "max-moves") == 0) &&
           strtoll(value, NULL, 10) > MOST_ROWS;
}

static void adjust(cli_call *call) {
    static char paths[2][sizeof folder + LONGEST_NAME];
    for (const char **given = call->given; *given; given += 2)
        if (strcmp(given[0], "plot") == 0 || strcmp(given[0], "dot") == 0)
            given[1] = confine(given[1], paths[0]);
        else if (asks_for_many_rows(given[0], given[1]))
            given[1] = "300";
    if (call->count && strstr(call->command->operands, "FILE"))
        call->operands[0] = confine(call->operands[0], paths[1]);
}

/* Gives the number of files removed. */
static size_t empty_folder(void) {
    DIR *const listing = opendir(folder);
    size_t count = 0;
    REQUIRE(listing);
    for (const struct dirent *entry; (entry = readdir(listing));)
        count += unlinkat(dirfd(listing), entry->d_name, 0) == 0;
    closedir(listing);
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *const newline = memchr(data, '\n', size);
    const size_t length = newline ? (size_t)(newline - data) : size;
    char *const line = fuzz_text(data, length);
    memcpy(folder + sizeof folder - sizeof "XXXXXX", "XXXXXX", sizeof "XXXXXX");
    REQUIRE(mkdtemp(folder));
    fuzz_set_input(data + length, size - length);
    const int status = fuzz_call(line, "\t", adjust);
    REQUIRE(status >= 0 && status <= CLI_LIMIT);
    REQUIRE(empty_folder() <= (status == 0));
    REQUIRE(rmdir(folder) == 0);
    free(line);
    return 0;
}
