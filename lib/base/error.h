#ifndef CGT_BASE_ERROR_H
#define CGT_BASE_ERROR_H

#include <cgt.h>

/* Says where and why input was refused, if the caller wants to know, and gives the status. */
static inline cgt_status cgt_refuse(cgt_error *error, cgt_status status, size_t offset,
                                    const char *message) {
    if (error) {
        error->offset = offset;
        error->message = message;
    }
    return status;
}

/* The same for a failure that has no place in the text. */
static inline cgt_status cgt_refuse_whole(cgt_error *error, cgt_status status) {
    return cgt_refuse(error, status, 0, cgt_status_message(status));
}

#endif
