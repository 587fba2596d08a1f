/* A science app for Windows that speaks to its client as BOINC's library does.
 * Its first argument says what to do. It reports on stderr, and appends to "ticks" as it works. */
#include <windows.h>

#include <fwpmtypes.h>
#include <psapi.h>
#include <shellapi.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <winternl.h>

enum { CONTROL = 0, HEARTBEAT = 4, STATUS = 5, CHANNEL_BYTES = 1024 };

static char *segment;

/* The text after `tag` in a file, up to the next tag. */
static const char *text_in(const char *name, const char *tag) {
    static char content[1 << 16];
    FILE *file = fopen(name, "rb");
    if (!file) exit(90);
    content[fread(content, 1, sizeof content - 1, file)] = 0;
    fclose(file);
    char *start = strstr(content, tag);
    if (!start) exit(91);
    return strtok(start + strlen(tag), "<");
}

static void attach(void) {
    char name[300];
    snprintf(name, sizeof name, "shm_%s", text_in("init_data.xml", "<comm_obj_name>"));
    HANDLE mapping = OpenFileMappingA(FILE_MAP_ALL_ACCESS, FALSE, name);
    if (!mapping || !(segment = MapViewOfFile(mapping, FILE_MAP_ALL_ACCESS, 0, 0, 0))) exit(92);
}

static const char *receive(int channel) {
    static char message[CHANNEL_BYTES];
    volatile char *flag = segment + channel * CHANNEL_BYTES;
    if (!*flag) return "";
    strcpy(message, (char *)flag + 1);
    *flag = 0;
    return message;
}

static void say(int channel, const char *message) {
    volatile char *flag = segment + channel * CHANNEL_BYTES;
    if (*flag) return;
    strcpy((char *)flag + 1, message);
    *flag = 1;
}

static void append(const char *name, const char *text) {
    FILE *file = fopen(name, "ab");
    if (!file) exit(93);
    fputs(text, file);
    fclose(file);
}

static int obey(void) {
    int suspended = 0, beats = 0;
    attach();
    for (;; Sleep(20)) {
        const char *order = receive(CONTROL);
        if (strstr(order, "<suspend/>")) suspended = 1;
        if (strstr(order, "<resume/>")) suspended = 0;
        if (*order) fprintf(stderr, "%s\n", order);
        if (strstr(order, "<quit/>")) return 0;
        if (strstr(order, "<abort/>")) return 194;
        if (strstr(receive(HEARTBEAT), "<heartbeat/>") && !beats++) append("beaten", "");
        append(suspended ? "naps" : "ticks", ".");
        if (!suspended)
            say(STATUS, "<current_cpu_time>7</current_cpu_time><fraction_done>0.25</fraction_done>"
                        "<checkpoint_cpu_time>5</checkpoint_cpu_time>");
    }
}

/* Starts a child that works for ever, and puts its pid in the file `name`. */
static PROCESS_INFORMATION start_child(const char *name) {
    char self[MAX_PATH], line[] = "child work", pid[20];
    STARTUPINFOA startup = {sizeof startup};
    PROCESS_INFORMATION child;
    GetModuleFileNameA(NULL, self, sizeof self);
    if (!CreateProcessA(self, line, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child)) exit(94);
    snprintf(pid, sizeof pid, "%lu", child.dwProcessId);
    append("child.new", pid);
    rename("child.new", name);
    return child;
}

/* It ignores the client, and its child does the work. */
static int be_a_parent(void) { return WaitForSingleObject(start_child("child").hProcess, INFINITE); }

/* As a VirtualBox wrapper, it starts a shared service, and a machine or else names `other`. */
static int wrap(const char *other) {
    char status[100];
    attach();
    start_child("service");
    DWORD machine = other ? strtoul(other, NULL, 0) : start_child("machine").dwProcessId;
    snprintf(status, sizeof status, "<fraction_done>0.25</fraction_done><other_pid>%lu</other_pid>", machine);
    for (; !strstr(receive(CONTROL), "<quit/>"); Sleep(20)) say(STATUS, status);
    return 0;
}

static int copy(void) {
    char line[100];
    FILE *in = fopen(text_in("in", "<soft_link>"), "rb");
    if (!in || !fgets(line, sizeof line, in)) return 95;
    append(text_in("out", "<soft_link>"), line);
    append("boinc_finish_called", "0\n");
    return 0;
}

static int open_project(void) {
    DWORD found = GetFileAttributesA(text_in("init_data.xml", "<project_dir>"));
    return found == INVALID_FILE_ATTRIBUTES ? 96 : 0;
}

#define SIZE(type) printf(#type " %d\n", (int)sizeof(type))
#define OFFSET(type, field) printf(#type "." #field " %d\n", (int)offsetof(type, field))

/* What the headers say of the structures that the runtime declares for itself. */
static int layouts(void) {
    OFFSET(JOBOBJECT_BASIC_PROCESS_ID_LIST, ProcessIdList);
    SIZE(STARTUPINFOEXW);
    OFFSET(STARTUPINFOW, dwFlags);
    OFFSET(STARTUPINFOW, hStdInput);
    SIZE(SECURITY_ATTRIBUTES);
    SIZE(OBJECT_ATTRIBUTES);
    SIZE(BY_HANDLE_FILE_INFORMATION);
    OFFSET(BY_HANDLE_FILE_INFORMATION, nFileSizeHigh);
    SIZE(WIN32_FIND_DATAW);
    OFFSET(WIN32_FIND_DATAW, cFileName);
    SIZE(FWPM_FILTER0);
    OFFSET(FWPM_FILTER0, layerKey);
    OFFSET(FWPM_FILTER0, filterCondition);
    OFFSET(FWPM_FILTER0, action);
    SIZE(FWPM_FILTER_CONDITION0);
    OFFSET(FWPM_FILTER_CONDITION0, conditionValue);
    SIZE(FWPM_SESSION0);
    OFFSET(FWPM_SESSION0, flags);
    SIZE(FWPM_SUBLAYER0);
    OFFSET(FWPM_SUBLAYER0, weight);
    SIZE(SHELLEXECUTEINFOW);
    OFFSET(SHELLEXECUTEINFOW, lpParameters);
    return 0;
}

int main(int count, char **words) {
    const char *what = count > 1 ? words[1] : "";
    setvbuf(stderr, NULL, _IONBF, 0);
    if (!strcmp(what, "obey")) return obey();
    if (!strcmp(what, "parent")) return be_a_parent();
    if (!strcmp(what, "wrap")) return wrap(words[2]);
    if (!strcmp(what, "copy")) return copy();
    if (!strcmp(what, "project")) return open_project();
    if (!strcmp(what, "layouts")) return layouts();
    if (!strcmp(what, "exit")) ExitProcess(strtoul(words[2], NULL, 0));
    if (!strcmp(what, "crash")) RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, NULL);
    if (!strcmp(what, "line")) fputs(GetCommandLineA(), stderr);
    if (!strcmp(what, "console")) return GetConsoleCP() != 0;
    if (!strcmp(what, "priority")) fprintf(stderr, "%lu", GetPriorityClass(GetCurrentProcess()));
    if (!strcmp(what, "environment"))
        for (char **setting = environ; *setting; setting++) fprintf(stderr, "%s\n", *setting);
    if (!strcmp(what, "hog")) memset(VirtualAlloc(NULL, 64 << 20, MEM_COMMIT, PAGE_READWRITE), 1, 64 << 20);
    if (!strcmp(what, "work") || !strcmp(what, "hog"))
        for (;; Sleep(5)) append("ticks", ".");
    return 0;
}
