/* A run as a command sees it. */
#ifndef SPELUNK_BASE_RUN_H
#define SPELUNK_BASE_RUN_H

#include "base/command.h"
#include "base/options.h"
#include "base/source.h"

typedef enum { PHASE_SETUP, PHASE_STARTED, PHASE_FINISHED } Phase;

/* How far a run has come. A checkpoint holds this and the state heap. */
typedef struct {
    uint64_t position;
    uint64_t work;  /* commands add to it: at least 1 a step */
    uint32_t stage; /* twentieths of the budget that are gone */
    uint64_t schedule[SPL_STAGES];
    spl_stop stop;
    const char *ending; /* why a finished search ended, in the command's word */
    bool unanswered;    /* a command sets this to run past its budget until run_answered() */
    bool invalid;       /* a check sets this when the thing checked is invalid */
} Course;

typedef struct {
    uint64_t work;
    uint32_t island;
    uint32_t stop;
} IslandNews;

struct spl_run {
    const Command *command;
    Phase phase;
    spl_error error;
    bool error_passes; /* the error is a refused query or save, and does not end the run */

    Memory memory;
    Heap heap; /* what steps change; checkpoints roll it back */
    Heap kept; /* what steps only read, and caches; checkpoints leave it alone */
    void *state;
    Course course;

    LIST(Setting) settings;
    LIST(Source) inputs;
    LIST(spl_file) outputs;
    spl_pacing pacing;
    bool scheduled; /* the work at which each stage ends was known from the start */

    bool tracing;
    Buffer trace;
    Buffer reply;
    spl_checkpoint *checkpoints;
    IslandNews peers[SPL_MAX_ISLANDS];
};

/* For a command that is not in the table. */
spl_run *run_create(const Command *command, const spl_config *config);

/* The name must be one that the command declares. */
const Setting *run_setting(const spl_run *run, const char *name);
static inline int64_t run_integer(const spl_run *run, const char *name) {
    return run_setting(run, name)->integer;
}
const spl_choice *run_choice(const spl_run *run, const char *name);
/* A text option, tidied like an input. */
Source run_option_source(spl_run *run, const char *name);
/* As given, byte for byte. */
Source run_input(spl_run *run, const char *name);
/* For an input of many files. `*cursor` starts at 0, and the text is NULL after the last. */
Source run_next_input(spl_run *run, const char *name, size_t *cursor);
/* After source_tidy(). */
bool run_tidy_input(spl_run *run, const char *name, Source *source);
/* The contents must last as long as the run. The file is named after the label `like`, or after the
 * first input if that is NULL: prob-001.desc gives prob-001.sol. */
void run_add_output(spl_run *run, const char *name, const char *like, const Buffer *contents);

static inline bool run_failed(const spl_run *run) { return error_failed(&run->error); }

/* These record an error, and return false. */
bool run_refuse(spl_run *run, const char *option, const char *format, ...) PRINTF_LIKE(3, 4);
/* For a fault in run_option_source(), which keeps its line and column. */
bool run_blame_option(spl_run *run, const char *option);
bool run_refuse_import(spl_run *run);

static inline bool run_has_work(const spl_run *run) {
    return run->course.work < run->course.position && run->course.stop == SPL_RUNNING &&
           !run_failed(run);
}

static inline bool run_has_budget(const spl_run *run) {
    return run->scheduled || run->pacing.seconds > 0;
}
/* Twentieths of the budget that are gone, or of `usual_work` if no budget was given. */
uint32_t run_stage(const spl_run *run, uint64_t usual_work);

/* Ends the search. `why` is the result's `stopped`: "proved", "finished". */
void run_end(spl_run *run, const char *why);
void run_answered(spl_run *run);

void run_record(spl_run *run, uint32_t kind, uint32_t first, int32_t second, int32_t third);
/* Call it after adding the step's work. `first` has 24 bits. */
static inline void run_trace(spl_run *run, uint32_t kind, uint32_t first, int32_t second,
                             int32_t third) {
    if (run->tracing) run_record(run, kind, first, second, third);
}

/* Between the files that make up a run. */

/* Whether a call that needs this phase may go ahead. If not, the run's error says why. */
bool run_enter(spl_run *run, Phase phase);
/* The reply buffer, unless writing it failed. */
spl_bytes run_reply(spl_run *run);
bool run_plan_budget(spl_run *run);
/* The work and the reason for stopping of all islands together. */
IslandNews run_overall(const spl_run *run);

#endif
