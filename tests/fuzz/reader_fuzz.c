/* The examples' reader: its quick path gives the numbers, lines and refusals of its careful one,
 * however the input is cut into reads. */
#include "fuzz.h"
#include <setjmp.h>

static size_t longest_read;
#define read(descriptor, to, room)                                                                 \
    read(descriptor, to, (room) < longest_read ? (room) : longest_read)
#include "../../examples/problems/reader.h"

typedef struct reading {
    unsigned long long digest; /* of each list and the line that it ends on */
    long long last_line;
    char cause[256];
} reading;

static jmp_buf refused;
static reading latest;

__attribute__((format(printf, 2, 0))) static void refuse(const reader *in, const char *format,
                                                         va_list arguments) {
    vsnprintf(latest.cause, sizeof latest.cause, format, arguments);
    latest.last_line = in->word_line;
    longjmp(refused, 1);
}

static unsigned long long read_quickly(reader *in) {
    const size_t n = reader_count(in, "a count");
    const long long *const heaps = reader_numbers(in, n, "a heap");
    unsigned long long digest = n;
    for (size_t i = 0; i < n; i++)
        digest = digest * 31 + (unsigned long long)heaps[i];
    return digest;
}

static unsigned long long read_carefully(reader *in) {
    const unsigned long long n = reader_upto(in, "a count", LLONG_MAX);
    unsigned long long digest = n;
    for (unsigned long long i = 0; i < n; i++)
        digest = digest * 31 + reader_upto(in, "a heap", LLONG_MAX);
    return digest;
}

/* Reads counted lists of numbers up to an empty one, which must be the last. */
static reading read_all(unsigned long long (*read_list)(reader *), size_t longest) {
    static reader in;
    REQUIRE(lseek(0, 0, SEEK_SET) == 0);
    longest_read = longest;
    reader_open(&in, "fuzz");
    in.fail = refuse;
    memset(&latest, 0, sizeof latest);
    if (setjmp(refused)) {
        free(in.numbers);
        return latest;
    }
    for (unsigned long long list = read_list(&in); list; list = read_list(&in)) {
        REQUIRE(in.at <= in.end);
        latest.digest = (latest.digest * 31 + list) * 31 + (unsigned long long)in.word_line;
    }
    reader_expect_end(&in);
    REQUIRE(in.ended && in.at == in.end);
    latest.last_line = in.word_line;
    REQUIRE(reader_close(&in) == 0);
    return latest;
}

static void require_same(reading a, reading b) {
    REQUIRE(a.digest == b.digest && a.last_line == b.last_line && strcmp(a.cause, b.cause) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_set_input(data, size);
    const reading careful = read_all(read_carefully, READER_BUFFER);
    require_same(careful, read_all(read_quickly, READER_BUFFER));
    require_same(careful, read_all(read_quickly, 1 + size % 23));
    REQUIRE(careful.last_line >= 1 && (size_t)careful.last_line <= size + 1);
    return 0;
}
