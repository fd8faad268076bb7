/* Text files, a line at a time, through the examples' reader. */
#include "internal.h"
#include <fcntl.h>

/* Bounds the memory that a file with no line breaks can take. */
enum { LONGEST_LINE = 1 << 28 };

struct cli_input {
    cli_text line;
    long long number; /* of the latest line */
    reader in;
};

#ifdef __GNUC__
__attribute__((format(printf, 2, 0)))
#endif
static void
fail_to_read(const reader *in, const char *format, va_list arguments) {
    char cause[256];
    vsnprintf(cause, sizeof cause, format, arguments);
    cli_poll(); /* Ctrl-C makes a waiting read fail. */
    cli_place(in->name, 0);
    cli_fail("%s", cause);
}

cli_input *cli_open(const char *path) {
    const bool standard = strcmp(path, "-") == 0;
    const int descriptor = standard ? 0 : open(path, O_RDONLY);
    if (descriptor < 0)
        cli_fail("cannot open %s: %s", path, strerror(errno));
    cli_input *const input = cli_resize(NULL, 1, sizeof *input);
    memset(&input->line, 0, sizeof input->line);
    input->number = 0;
    reader_open(&input->in, standard ? NULL : path);
    input->in.descriptor = descriptor;
    input->in.fail = fail_to_read;
    return input;
}

/* The length of the text that comes next: a run of plain ASCII, or one other character. */
static size_t text_size(reader *in) {
    const unsigned char *const start = in->buffer + in->at, first = *start;
    size_t size = 1;
    if (first == 0 || first >= 0xFE)
        cli_fail("the input is UTF-16 or binary; save it as UTF-8 text");
    while (first < 0x80 && start[size] >= ' ' && start[size] < 0x80)
        size++;
    /* A character is taken whole, as its last byte may look like the no-break space of Latin-1. */
    const size_t wanted = first < 0xC2 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    while (size < wanted && (reader_peek(in, size) & 0xC0) == 0x80)
        size++;
    return size;
}

/* The ASCII for a full-width digit, as an East Asian keyboard types it; otherwise 0. */
static char wide_digit(const unsigned char *at) {
    return at[0] == 0xEF && at[1] == 0xBC && at[2] >= 0x90 && at[2] <= 0x99
               ? (char)('0' + at[2] - 0x90)
               : '\0';
}

const char *cli_read_line(cli_input *input) {
    reader *const in = &input->in;
    cli_text *const line = &input->line;
    /* The second byte of a CRLF is not awaited until the line before it has been answered. */
    if (in->after_return && reader_peek(in, 0) == '\n')
        in->at++;
    int byte = reader_peek(in, 0);
    cli_poll();
    cli_place(in->name, byte == EOF ? 0 : ++input->number);
    if (byte == EOF)
        return NULL;
    for (line->length = 0; byte != EOF && byte != '\n' && byte != '\r'; byte = reader_peek(in, 0)) {
        const size_t space = reader_space(in), size = space ? space : text_size(in);
        const unsigned char *const at = in->buffer + in->at;
        const char plain = space ? ' ' : wide_digit(at);
        cli_append(line, plain ? &plain : (const char *)at, plain ? 1 : size);
        in->at += size;
        if (line->length > LONGEST_LINE)
            cli_fail("the line is longer than %d bytes", LONGEST_LINE);
    }
    in->at += byte != EOF;
    in->after_return = byte == '\r';
    while (line->length && line->bytes[line->length - 1] == ' ')
        line->length--;
    cli_append(line, "", 0);
    return line->bytes + strspn(line->bytes, " ");
}

long long cli_line_number(const cli_input *input) {
    return input->number;
}

bool cli_is_comment(const char *at) {
    static const char *const errors[] = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?"};
    for (size_t i = 0; *at == '#' && i < sizeof errors / sizeof errors[0]; i++)
        if (strncmp(at, errors[i], strlen(errors[i])) == 0)
            return false;
    return *at == '#' || (at[0] == '/' && at[1] == '/');
}

void cli_close(cli_input *input) {
    if (input->in.name)
        close(input->in.descriptor);
    cli_place(NULL, 0);
    free(input->line.bytes);
    free(input);
}
