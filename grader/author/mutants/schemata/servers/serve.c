/* Runs the mutants of a C or C++ program, all in one process. `protocol.py` has the formats.

   A fork for each run would take ten times as long. So before each run this puts back every
   writable byte of the process, the C library's and the heap's too, and a crash ends in a jump. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <link.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

#ifdef __cplusplus
#define LIKE_LIBC noexcept
extern "C" {
#else
#define LIKE_LIBC
#endif

enum { SLOTS = GRADER_SLOTS + 1, MIB = 1 << 20, LARGE = 1 << 16, MARGIN = 32, MOST_AREAS = 64 };
enum { HEAP = 256 * MIB, STACK = 8 * MIB, INPUT_END = 16 * MIB, REPLY = 256 * MIB };

int program_main(int, char **, char **) __asm__("main");
extern void *cout_object __asm__("_ZSt4cout") __attribute__((weak));
void flush_stream(void *) __asm__("_ZNSo5flushEv") __attribute__((weak));

typedef struct { char *start, *copy; size_t size; } Area; /* One without a copy is all zeros. */
typedef struct { int words, size, steps, length; char *text, *printed, *reached; } Input;

/* What outlives a run lies apart from the memory that is put back. */
static struct Server {
    jmp_buf back;
    ucontext_t context;
    Area areas[MOST_AREAS];
    int area_count, input, output, spare, words;
    volatile long runs, runs_at_tick;
    char *stack, *reply, *reply_end, *arguments[256];
} *server;

static int choices[SLOTS], visits[SLOTS];
static long fuel = 1L << 30;
static char *heap, *heap_end;

static void stop(int number) { (void)number; _longjmp(server->back, 1); }

int grader_on(int slot) {
    if (--fuel < 0) stop(0);
    visits[slot]++;
    return choices[slot];
}
int grader_is(int slot, int choice) { return choices[slot] == choice; }
int grader_visits(int slot) { return visits[slot]; }

static size_t page(void) { return getpagesize(); }
static char *page_down(char *at) { return (char *)((size_t)at & -page()); }
static char *page_up(char *at) { return page_down(at + page() - 1); }

/* With a page on either side that stops a runaway index. */
static char *reserve(size_t size) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    char *area = (char *)mmap(0, size + 2 * page(), PROT_NONE, flags, -1, 0) + page();
    if (mprotect(area, size, PROT_READ | PROT_WRITE)) _exit(3);
    return area;
}

/* Nothing is freed, and what a block holds at first is the same on every run. */
static void *allocate(size_t size, int filler) {
    if (!heap) heap = heap_end = reserve(HEAP + MIB);
    if (size > HEAP || heap_end + size > heap + HEAP) return 0;
    char *block = heap_end + MARGIN;
    size_t room = ((size + 15) & -16) + MARGIN;
    heap_end = block + room;
    memset(block - MARGIN, 0xFE, MARGIN);
    memset(block, filler, room < LARGE ? room : page());
    if (room >= LARGE) madvise(page_up(block), room, MADV_DONTNEED);
    ((size_t *)block)[-2] = size;
    return block;
}
void *malloc(size_t size) LIKE_LIBC { return allocate(size, 0xFE); }
void *calloc(size_t count, size_t size) LIKE_LIBC { return allocate(count * size, 0); }
void free(void *block) LIKE_LIBC { (void)block; }
void *realloc(void *old, size_t size) LIKE_LIBC {
    size_t had = old ? ((size_t *)old)[-2] : 0;
    void *block = malloc(size);
    return block && old ? memcpy(block, old, had < size ? had : size) : block;
}

static void add_area(char *start, char *end, int is_zero) {
    if (start >= end) return;
    Area area = {start, is_zero ? 0 : reserve(end - start), (size_t)(end - start)};
    server->areas[server->area_count++] = area;
}

/* A large array that is still all zeros is cheaper to drop than to copy. */
static void add_segment(char *start, char *zeros, char *end) {
    char *from = end, *to = end, *run = page_up(zeros);
    for (char *at = run; at + page() <= end; at += page()) {
        if (*at || memcmp(at, at + 1, page() - 1)) run = at + page();
        else if (at + page() - run > to - from && at - run > LARGE) from = run, to = at + page();
    }
    add_area(start, from, 0);
    add_area(from, to, 1);
    add_area(to, end, 0);
}

static int add_object(struct dl_phdr_info *object, size_t size, void *nothing) {
    char *base = (char *)object->dlpi_addr, *read_only_end = 0;
    const ElfW(Phdr) *first = object->dlpi_phdr, *end = first + object->dlpi_phnum, *part;
    for (part = first; part < end; part++)
        if (part->p_type == PT_GNU_RELRO) read_only_end = base + part->p_vaddr + part->p_memsz;
    for (part = first; part < end; part++) {
        char *start = base + part->p_vaddr, *writable = start < read_only_end ? read_only_end : start;
        if (part->p_type == PT_LOAD && part->p_flags & PF_W)
            add_segment(writable, start + part->p_filesz, start + part->p_memsz);
    }
    return 0;
}

static void remember_memory(void) {
    dl_iterate_phdr(add_object, 0);
    add_area(heap, heap_end, 0);
    for (Area *area = server->areas; area < server->areas + server->area_count; area++)
        if (area->copy) memcpy(area->copy, area->start, area->size);
}

static void restore_memory(void) {
    for (Area *area = server->areas; area < server->areas + server->area_count; area++) {
        if (area->copy) memcpy(area->start, area->copy, area->size);
        else madvise(area->start, area->size, MADV_DONTNEED);
    }
}

static void finish(void) {
    /* `cout` is absent from C, and all zeros in C++ without <iostream>. */
    if (&cout_object && cout_object) flush_stream(&cout_object);
    fflush(0);
    _longjmp(server->back, 2);
}

static void enter(void) {
    program_main(server->words, server->arguments, environ);
    finish();
}

/* Ends a run that has not reached a slot for a whole tick, as in a loop inside a macro. */
static void tick(int number) {
    long progress = server->runs * 1000003 + fuel;
    if (progress == server->runs_at_tick) stop(number);
    server->runs_at_tick = progress;
}

static void catch_signals(void) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXFSZ};
    stack_t stack = {reserve(LARGE), 0, LARGE};
    struct itimerval ticks = {{0, 250000}, {0, 250000}};
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_flags = SA_NODEFER | SA_ONSTACK | SA_RESTART;
    action.sa_handler = stop;
    sigaltstack(&stack, 0);
    for (size_t at = 0; at < sizeof fatal / sizeof *fatal; at++) sigaction(fatal[at], &action, 0);
    action.sa_handler = tick;
    sigaction(SIGVTALRM, &action, 0);
    setitimer(ITIMER_VIRTUAL, &ticks, 0);
}

/* The length of the output, which is left past the reply's end; -1 if the run did not finish. */
static int run(const Input *input, const int *fixed, const int *mutant, long steps, int room) {
    restore_memory();
    for (int at = 0; at < fixed[0]; at++) choices[fixed[1 + 2 * at]] = fixed[2 + 2 * at];
    if (mutant) choices[mutant[0]] = mutant[1];
    fuel = steps;
    char *text = input->text;
    for (server->words = 1; server->words <= input->words; text += strlen(text) + 1)
        server->arguments[server->words++] = strcpy((char *)malloc(strlen(text) + 1), text);
    server->arguments[server->words] = 0;
    /* Each input ends where the file does, which spares cutting the file. */
    long size = input->text + input->size - text;
    if (pwrite(server->input, text, size, INPUT_END - size) != size) _exit(3);
    lseek(dup2(server->input, 0), INPUT_END - size, SEEK_SET);
    lseek(dup2(server->output, 1), 0, SEEK_SET);
    if (++server->runs % 16 == 0)
        for (int left_open = dup(0); left_open > server->spare; left_open--) close(left_open);
    int ending = _setjmp(server->back);
    if (!ending) {
        server->context.uc_stack.ss_sp = server->stack;
        server->context.uc_stack.ss_size = STACK;
        makecontext(&server->context, enter, 0);
        setcontext(&server->context);
    }
    long length = lseek(server->output, 0, SEEK_CUR);
    if (ending == 1 || length > room) return -1;
    return pread(server->output, server->reply_end + 4 * sizeof(int), length, 0);
}

static char *put(const void *data, long size) {
    char *start = (char *)memmove(server->reply_end, data, size < 0 ? 0 : size);
    server->reply_end += size < 0 ? 0 : size;
    return start;
}

/* The text is that of the last run. */
static char *put_record(int first, int second, int length) {
    int numbers[] = {first, second, length};
    char *printed = server->reply_end + 4 * sizeof(int);
    put(numbers, sizeof numbers);
    return put(printed, length);
}

static void answer(const int *request) {
    int most = request[0], work = request[1], run_cost = request[2];
    int least_steps = request[3], most_steps = request[4], count = request[5];
    const int *fixed = request + 6, *mutants = fixed + 1 + 2 * fixed[0];
    const int *sizes = mutants + 1 + 2 * mutants[0];
    char *text = (char *)(sizes + 2 * count);
    Input *inputs = (Input *)reserve(count * sizeof(Input) + 1);
    for (Input *input = inputs; input < inputs + count; input++) {
        input->words = *sizes++, input->size = *sizes++, input->text = text;
        text += input->size;
        input->length = run(input, fixed, 0, most_steps, 4 * MIB);
        input->steps = most_steps - fuel;
        input->printed = put_record(0, input->steps, input->length);
        input->reached = server->reply_end;
        for (int slot = 0; slot < SLOTS; slot++) *server->reply_end++ = visits[slot] > 0;
    }
    for (int number = 0; number < mutants[0]; number++) {
        const int *mutant = mutants + 1 + 2 * number;
        long left = work;
        for (int at = 0, found = 0; at < count && found < most && left > 0; at++) {
            const Input *input = inputs + at;
            left -= run_cost + input->size / 2 + input->steps;
            if (!input->reached[mutant[0]]) continue;
            long steps = 8L * input->steps + least_steps;
            int room = 2 * input->length + LARGE;
            int length = run(input, fixed, mutant, steps < most_steps ? steps : most_steps, room);
            char *printed = server->reply_end + 4 * sizeof(int);
            if (length != input->length || (length > 0 && memcmp(printed, input->printed, length)))
                put_record(number, at, length), found++;
        }
    }
}

/* This file is linked last, so the program's own globals are constructed by now. */
__attribute__((constructor)) static void serve(int count, char **words) {
    int request = open("grader_request", O_RDONLY), reply = dup(1);
    void *asked = mmap(0, lseek(request, 0, SEEK_END), PROT_READ, MAP_PRIVATE, request, 0);
    server = (struct Server *)reserve(sizeof *server);
    server->input = open("grader_input", O_RDWR | O_CREAT, 0600);
    server->output = server->spare = open("grader_output", O_RDWR | O_CREAT, 0600);
    server->stack = reserve(STACK);
    server->reply = server->reply_end = reserve(REPLY);
    server->arguments[0] = words[0];
    if (ftruncate(server->input, INPUT_END)) _exit(3);
    dup2(request, 2);
    getcontext(&server->context);
    atexit(finish);
    free(malloc(1));
    catch_signals();
    remember_memory();
    answer((const int *)asked);
    signal(SIGVTALRM, SIG_IGN);
    for (char *at = server->reply; at < server->reply_end;) {
        long written = write(reply, at, server->reply_end - at);
        if (written < 0) _exit(3);
        at += written;
    }
    _exit(0);
}

#ifdef __cplusplus
}
#endif
