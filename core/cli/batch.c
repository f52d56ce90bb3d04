/* The flags and the threads of `mine batch`. */
#include "cli/batch.h"

#include "cli/progress.h"
#include "cli/search.h"
#include "cli/tool.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_JOBS = 1024, POLL_NANOSECONDS = 5000000 };

typedef struct {
    BatchTask *task;
    uint64_t weight; /* the size of its file, as a guess at how long it takes */
} Job;

typedef struct {
    Batch *batch;
    Job *jobs;
    atomic_size_t next;
    atomic_size_t done;
    atomic_size_t working; /* threads */
} Queue;

/* The heaviest go first, so that no core is left alone with one at the end. */
static int by_weight(const void *first, const void *second) {
    const Job *a = first;
    const Job *b = second;
    if (a->weight != b->weight) return a->weight > b->weight ? -1 : 1;
    return (a->task > b->task) - (a->task < b->task);
}

static void *work(void *argument) {
    Queue *queue = argument;
    for (size_t i = 0; !search_interrupted() && (i = queue->next++) < queue->batch->tasks.count;) {
        batch_do_task(queue->batch, queue->jobs[i].task);
        queue->done++;
    }
    queue->working--;
    return NULL;
}

static void run_jobs(Batch *batch, size_t thread_count) {
    size_t count = batch->tasks.count;
    Queue queue = {.batch = batch, .jobs = resize_or_exit(NULL, count * sizeof(Job))};
    batch->results = resize_or_exit(NULL, count * sizeof(BatchTask));
    for (size_t i = 0; i < count; i++) {
        struct stat status;
        bool known = stat(batch->tasks.files[i].path, &status) == 0;
        batch->results[i] = (BatchTask){.file = &batch->tasks.files[i]};
        queue.jobs[i] = (Job){&batch->results[i], known ? (uint64_t)status.st_size : 0};
    }
    qsort(queue.jobs, count, sizeof(Job), by_weight);

    pthread_t threads[MOST_JOBS];
    size_t started = 0;
    for (; started < thread_count && started < count; started++) {
        queue.working++;
        if (pthread_create(&threads[started], NULL, work, &queue) == 0) continue;
        work(&queue);
        break;
    }
    ProgressBar bar = progress_begin(true);
    char *counted = format_or_exit("of %zu tasks", count);
    while (queue.working > 0) {
        progress_show(&bar, (double)queue.done / (double)count, queue.done, counted);
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    }
    progress_end(&bar);
    for (size_t i = 0; i < started; i++) pthread_join(threads[i], NULL);
    free(counted);
    free(queue.jobs);
}

static ExitCode conclude(Batch *batch, bool json) {
    batch_print(batch, json);
    ExitCode code = output_flush() ? EXIT_ANSWERED : EXIT_BAD_INPUT;
    for (size_t i = 0; i < batch->tasks.count; i++) {
        BatchTask *task = &batch->results[i];
        if (task->outcome == OUTCOME_UNFINISHED) code = EXIT_INTERRUPTED;
        if (task->code > code) code = task->code;
        free(task->fault);
    }
    free(batch->results);
    return code;
}

static bool count_jobs(const char *given, uint32_t threads_each, size_t *jobs) {
    if (!given) {
        long fitting = sysconf(_SC_NPROCESSORS_ONLN) / (long)threads_each;
        *jobs = fitting < 1 ? 1 : (size_t)fitting;
        if (*jobs > MOST_JOBS) *jobs = MOST_JOBS;
        return true;
    }
    *jobs = strspn(given, "0123456789") == strlen(given) ? strtoul(given, NULL, 10) : 0;
    return (*jobs >= 1 && *jobs <= MOST_JOBS) ||
           complain("jobs must be a whole number from 1 to %d, not '%s'", MOST_JOBS, given);
}

enum { BUY, FROM, JOBS, AGAIN, JSON, FLAG_COUNT };

static const ToolFlag flags[FLAG_COUNT] = {
    [BUY] = {"buy", "FOLDER", "The purchases, named like their tasks."},
    [FROM] = {"from", "FOLDER", "Solve nothing: take the solutions that are better from here."},
    [JOBS] = {"jobs", "N", "How many tasks to solve at a time. By default it uses every core."},
    [AGAIN] = {"again", NULL, "Also solve the tasks that were solved before with these options."},
    [JSON] = {"json", NULL, "Answer with one JSON object."},
};

static ExitCode run_batch(Batch *batch, char **paths, const char **values) {
    uint32_t threads = 1;
    size_t jobs = 1;
    ExitCode code = batch_prepare(batch, &threads);
    if (code != EXIT_ANSWERED) return code;
    if (!count_jobs(values[JOBS], threads, &jobs) ||
        !named_files_list_tasks(paths[0], &batch->tasks) ||
        !named_files_list(values[BUY], ".buy", &batch->purchases) ||
        !named_files_list(values[FROM], ".sol", &batch->offered)) {
        return EXIT_BAD_INPUT;
    }
    named_files_adopt(&batch->purchases, values[BUY], &batch->tasks, paths[0]);
    named_files_adopt(&batch->offered, values[FROM], &batch->tasks, paths[0]);
    batch->again = values[AGAIN] != NULL;
    batch->merges = values[FROM] != NULL;
    code = EXIT_BAD_INPUT;
    if (store_open(&batch->store, paths[1])) {
        search_catch_interrupts();
        run_jobs(batch, jobs);
        code = conclude(batch, values[JSON] != NULL);
    }
    store_close(&batch->store);
    return code;
}

static ExitCode batch_main(int count, char **words) {
    Batch batch = {.solve.command = spl_find_command(batch_tool.passes_on)};
    const char *values[FLAG_COUNT] = {NULL};
    ExitCode code = EXIT_BAD_INPUT;
    char **paths = tool_read_arguments(&batch_tool, count, words, values, &batch.solve, &code);
    if (paths) code = run_batch(&batch, paths, values);
    named_files_free(&batch.tasks);
    named_files_free(&batch.purchases);
    named_files_free(&batch.offered);
    request_free(&batch.solve);
    return code;
}

const Tool batch_tool = {
    .name = "mine batch",
    .help = "Solves a folder of mines on all cores, and keeps the best solution of each.",
    .paths = {{"TASKS", "A folder of .desc files, or one file."},
              {"SOLUTIONS", "The folder of best solutions. Several runs may share it."}},
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .passes_on = "mine solve",
    .run = batch_main,
};
