#include "partizan/cooling.h"

#include "partizan/thermograph.h"

#include <string.h>

cgt_status cgt_images_init(cgt_context *context, const cgt_ids *followers, cgt_dyadic tax,
                           cgt_images *images) {
    images->followers = followers;
    images->ids = (uint32_t *)cgt_allocate(&context->budget, followers->count, sizeof(uint32_t));
    if (!images->ids)
        return context->budget.refusal;
    CGT_TRY(cgt_make_number(context, tax, &images->taxes[CGT_RIGHT]));
    CGT_TRY(cgt_dyadic_sub(cgt_dyadic_from_integer(0), tax, &tax));
    return cgt_make_number(context, tax, &images->taxes[CGT_LEFT]);
}

void cgt_images_clear(cgt_budget *budget, cgt_images *images) {
    cgt_release(budget, images->ids);
    cgt_release(budget, images->options.items);
}

cgt_status cgt_taxed_game(cgt_context *context, cgt_images *images, uint32_t id, uint32_t *game) {
    const cgt_node node = *cgt_node_of(context, id);
    images->options.count = 0;
    for (unsigned player = 0; player < 2; player++)
        for (uint32_t i = 0, option; i < node.counts[player]; i++) {
            CGT_TRY(cgt_spend(&context->budget, 1));
            CGT_TRY(cgt_option_of(context, id, player, i, &option));
            CGT_TRY(cgt_sum_of(context, images->ids[cgt_follower_index(images->followers, option)],
                               images->taxes[player], &option));
            CGT_TRY_APPEND(&context->budget, images->options, option);
        }
    return cgt_make_game(context, images->options.items, node.counts[0], node.counts[1], game);
}

static bool cgt_frozen(const cgt_thermograph *graph, cgt_dyadic tax) {
    return cgt_dyadic_compare(tax, graph->temperature) == CGT_GREATER;
}

/* Marks the followers that play can reach without passing a frozen one. */
static cgt_status cgt_mark_thawed(cgt_context *context, const cgt_survey *survey, cgt_dyadic tax,
                                  uint32_t *marks) {
    marks[survey->followers.count - 1] = 1;
    for (size_t i = survey->followers.count; i-- > 0;) {
        const uint32_t id = survey->followers.items[i];
        if (!marks[i] || cgt_frozen(&survey->graphs[i], tax))
            continue;
        for (unsigned player = 0; player < 2; player++)
            for (uint32_t j = 0, option; j < cgt_node_of(context, id)->counts[player]; j++) {
                CGT_TRY(cgt_option_of(context, id, player, j, &option));
                marks[cgt_follower_index(&survey->followers, option)] = 1;
            }
    }
    return CGT_OK;
}

static cgt_status cgt_cool_followers(cgt_context *context, uint32_t id, cgt_dyadic tax,
                                     cgt_survey *survey, cgt_images *images, uint32_t *cooled) {
    CGT_TRY(cgt_survey_of(context, id, survey));
    CGT_TRY(cgt_images_init(context, &survey->followers, tax, images));
    /* The tax is positive, so every compact value is frozen. */
    CGT_TRY(cgt_mark_thawed(context, survey, tax, images->ids));
    for (size_t i = 0; i < survey->followers.count; i++) {
        if (!images->ids[i])
            continue;
        if (cgt_frozen(&survey->graphs[i], tax))
            CGT_TRY(cgt_make_number(context, survey->graphs[i].mean, cooled));
        else
            CGT_TRY(cgt_taxed_game(context, images, survey->followers.items[i], cooled));
        images->ids[i] = *cooled;
    }
    return CGT_OK;
}

static cgt_status cgt_cooled(cgt_context *context, uint32_t id, cgt_dyadic tax, uint32_t *cooled) {
    cgt_survey survey;
    cgt_images images;
    *cooled = id;
    if (tax.whole < 0)
        return CGT_ERROR_NEGATIVE;
    if (cgt_dyadic_compare(tax, cgt_dyadic_from_integer(0)) == CGT_EQUAL)
        return CGT_OK;
    if (cgt_node_of(context, id)->form != CGT_FORM_OPTIONS)
        return cgt_make_number(context, cgt_compact_of(context, id)->number, cooled);
    memset(&survey, 0, sizeof survey);
    memset(&images, 0, sizeof images);
    const cgt_status status = cgt_cool_followers(context, id, tax, &survey, &images, cooled);
    cgt_images_clear(&context->budget, &images);
    cgt_survey_clear(&context->budget, &survey);
    return status;
}

cgt_value cgt_value_cool(cgt_context *context, cgt_value value, cgt_dyadic tax) {
    uint32_t cooled = 0;
    cgt_status status = cgt_context_begin(context, value);
    if (status == CGT_OK)
        status = cgt_cooled(context, value.id, tax, &cooled);
    return cgt_context_give(context, status, &cooled);
}
