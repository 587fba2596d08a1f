/* Stands in for the CUDA driver, NVML and OpenCL on a computer with an RTX 4090, a GTX 1060,
   a Radeon RX 6800, an Intel UHD 770 and an OpenCL CPU device. GPU_FAULT makes it misbehave. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GB (1ull << 30)

static int fault(const char *name) { return getenv("GPU_FAULT") && !strcmp(getenv("GPU_FAULT"), name); }

/* CUDA lists the fastest card first; NVML and OpenCL go by the bus. */
static const struct { const char *name; size_t memory; int bus, major, minor, units, khz; } cards[] = {
    {"NVIDIA GeForce RTX 4090", 24 * GB, 0x2b, 8, 9, 128, 2520000},
    {"NVIDIA GeForce GTX 1060", 6 * GB, 0x04, 6, 1, 10, 1708000},
};

int cuInit(unsigned flags) {
    puts("chatter from the driver");
    fflush(stdout);
    if (fault("crash")) abort();
    while (fault("hang")) pause();
    if (fault("talks")) write(2, "Starting... ", 12);
    if (fault("needs the session") && !getenv("SESSION")) return 304;
    return fault("mismatch") ? 803 : 0;
}
int cuDriverGetVersion(int *version) { *version = 12040; return 0; }
int cuDeviceGetCount(int *count) { *count = getenv("CUDA_VISIBLE_DEVICES") ? 1 : 2; return 0; }
int cuDeviceGet(int *device, int n) { *device = n; return n == 0 && fault("lost") ? 999 : 0; }
int cuDeviceGetName(char *name, int size, int n) { snprintf(name, size, "%s", cards[n].name); return 0; }
int cuDeviceTotalMem_v2(size_t *bytes, int n) { *bytes = cards[n].memory; return 0; }
int cuDeviceGetAttribute(int *value, int attribute, int n) {
    switch (attribute) {
    case 13: *value = cards[n].khz; break;
    case 16: *value = cards[n].units; break;
    case 33: *value = cards[n].bus; break;
    case 34: case 50: *value = 0; break;
    case 75: *value = cards[n].major; break;
    case 76: *value = cards[n].minor; break;
    default: *value = 1000 + attribute;
    }
    return 0;
}

int nvmlInitWithFlags(unsigned flags) { return fault("no-nvml") ? 9 : 0; }
int nvmlSystemGetDriverVersion(char *text, unsigned size) { strcpy(text, "550.127.05"); return 0; }
int nvmlDeviceGetCount_v2(unsigned *count) { *count = 2; return 0; }
int nvmlDeviceGetHandleByIndex_v2(unsigned n, intptr_t *handle) { *handle = 1 + n; return 0; }
int nvmlDeviceGetHandleByPciBusId_v2(const char *address, intptr_t *handle) {
    *handle = !strcmp(address, "00000000:04:00.0") ? 1 : !strcmp(address, "00000000:2b:00.0") ? 2 : 0;
    return *handle ? 0 : 6;
}
int nvmlDeviceGetMemoryInfo(intptr_t handle, uint64_t memory[3]) {
    memory[0] = cards[2 - handle].memory, memory[1] = memory[0] - GB, memory[2] = GB;
    return 0;
}
int nvmlDeviceGetTemperature(intptr_t handle, int sensor, unsigned *degrees) {
    *degrees = handle == 1 ? 71 : 55;
    return fault("cuda-14") ? 26 : 0;
}
int nvmlDeviceGetTemperatureV(intptr_t handle, struct { int version, sensor, degrees; } *reading) {
    reading->degrees = handle == 1 ? 71 : 55;
    return fault("cuda-14") ? 0 : 13;
}

static const struct device {
    intptr_t platform;
    uint64_t type;
    const char *name, *vendor, *extensions;
    uint64_t memory;
    uint32_t units, mhz;
} devices[] = {
    {1, 4, "NVIDIA GeForce GTX 1060", "NVIDIA Corporation", "cl_khr_fp64", 6 * GB, 10, 1708},
    {1, 4, "NVIDIA GeForce RTX 4090", "NVIDIA Corporation", "cl_khr_fp64", 24 * GB, 128, 2520},
    {2, 4, "gfx1030", "Advanced Micro Devices, Inc.", "cl_amd_device_attribute_query", 16 * GB, 30, 2105},
    {3, 2, "Core i7", "Intel(R) Corporation", "", 32 * GB, 16, 3600},
    {3, 4, "Intel(R) UHD Graphics 770", "Intel(R) Corporation", "cl_khr_pci_bus_info", 8 * GB, 32, 1500},
};

static int give(const void *data, size_t size, size_t room, void *out, size_t *needed) {
    if (needed) *needed = size;
    if (out && room < size) return -30;
    if (out) memcpy(out, data, size);
    return 0;
}
#define TEXT(s) return give(s, strlen(s) + 1, room, out, needed)
#define VALUES(type, ...) { type v[] = {__VA_ARGS__}; return give(v, sizeof v, room, out, needed); }

int clGetPlatformIDs(uint32_t room, intptr_t *platforms, uint32_t *count) {
    for (*count = 0; *count < 3; ++*count) platforms[*count] = *count + 1;
    return 0;
}
int clGetPlatformInfo(intptr_t platform, uint32_t key, size_t room, void *out, size_t *needed) {
    if (key == 0x0903) TEXT("Some Vendor");
    TEXT("OpenCL 3.0");
}
int clGetDeviceIDs(intptr_t platform, uint64_t type, uint32_t room, const void **out, uint32_t *count) {
    *count = 0;
    for (size_t n = 0; n < sizeof devices / sizeof *devices; n++)
        if (devices[n].platform == platform && devices[n].type & type) out[(*count)++] = &devices[n];
    return *count ? 0 : -1;
}
int clGetDeviceInfo(const struct device *d, uint32_t key, size_t room, void *out, size_t *needed) {
    switch (key) {
    case 0x1002: VALUES(uint32_t, d->units)
    case 0x100C: VALUES(uint32_t, d->mhz)
    case 0x101F: VALUES(uint64_t, d->memory)
    case 0x1027: VALUES(uint32_t, 1)
    case 0x102B: TEXT(d->name);
    case 0x102C: TEXT(d->vendor);
    case 0x102F: TEXT("OpenCL 3.0 stand-in");
    case 0x1030: TEXT(d->extensions);
    case 0x4037: VALUES(uint8_t, [0] = 1, [21] = 0x0c, [22] = 0, [23] = 0)
    case 0x4038: TEXT("AMD Radeon RX 6800");
    case 0x4040: VALUES(uint32_t, 4)
    case 0x4041: VALUES(uint32_t, 32)
    case 0x4042: VALUES(uint32_t, 1)
    case 0x410F: VALUES(uint32_t, 0, 0, 2, 0)
    }
    return -30;
}
