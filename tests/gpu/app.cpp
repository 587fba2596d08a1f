// A science app that runs a kernel by CUDA or OpenCL, whichever its first argument names.
//
// Each of ITEMS threads steps a linear congruential generator STEPS times from its own index, and
// the output is the sum of the results. The app repeats that, and adds a byte to "ticks" each time,
// until the file "enough" appears in its slot.

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

#include "boinc_api.h"
#include "boinc_opencl.h"

constexpr unsigned ITEMS = 1024, BLOCK = 64;
using Kernel = std::function<void(uint32_t* results)>;

const char* OPENCL_SOURCE = R"(
kernel void walk(global uint* results) {
    uint x = get_global_id(0);
    for (int i = 0; i < 1000; i++) x = x * 1664525u + 1013904223u;
    results[get_global_id(0)] = x;
})";

// The driver compiles this for the device that it has, so no CUDA toolkit is needed.
const char* PTX_SOURCE = R"(
.version 6.0
.target sm_50
.address_size 64
.visible .entry walk(.param .u64 results) {
    .reg .u32 block, size, thread, index, x, i;
    .reg .u64 base, offset;
    .reg .pred more;
    mov.u32 block, %ctaid.x;
    mov.u32 size, %ntid.x;
    mov.u32 thread, %tid.x;
    mad.lo.u32 index, block, size, thread;
    mov.u32 x, index;
    mov.u32 i, 0;
again:
    mad.lo.u32 x, x, 1664525, 1013904223;
    add.u32 i, i, 1;
    setp.lt.u32 more, i, 1000;
    @more bra again;
    ld.param.u64 base, [results];
    cvta.to.global.u64 base, base;
    mul.wide.u32 offset, index, 4;
    add.u64 base, base, offset;
    st.global.u32 [base], x;
    ret;
})";

void check(int error, const char* what) {
    if (!error) return;
    fprintf(stderr, "%s failed with error %d\n", what, error);
    boinc_finish(1);
}

template <typename... Arguments>
void cuda(const char* name, Arguments... arguments) {
    static void* driver = dlopen("libcuda.so.1", RTLD_NOW);
    auto function = driver ? (int (*)(Arguments...))dlsym(driver, name) : nullptr;
    check(function ? function(arguments...) : -1, name);
}

Kernel by_cuda(const APP_INIT_DATA& data) {
    int device;
    void *context, *module, *function;
    uint64_t buffer;
    cuda("cuInit", 0u);
    cuda("cuDeviceGet", &device, data.gpu_device_num);
    cuda("cuDevicePrimaryCtxRetain", &context, device);
    cuda("cuCtxSetCurrent", context);
    cuda("cuModuleLoadData", &module, PTX_SOURCE);
    cuda("cuModuleGetFunction", &function, module, "walk");
    cuda("cuMemAlloc_v2", &buffer, sizeof(uint32_t) * ITEMS);
    return [=](uint32_t* results) mutable {
        void *parameters[] = {&buffer}, *none = nullptr;
        cuda("cuLaunchKernel", function, ITEMS / BLOCK, 1u, 1u, BLOCK, 1u, 1u, 0u, none, parameters, none);
        cuda("cuMemcpyDtoH_v2", results, buffer, sizeof(uint32_t) * ITEMS);
    };
}

cl_device_id opencl_device(const APP_INIT_DATA& data) {
    cl_device_id device = nullptr;
    cl_platform_id platforms[16];
    cl_uint count = 0;
    if (*data.gpu_type) {
        check(boinc_get_opencl_ids(&device, platforms), "boinc_get_opencl_ids");
        return device;
    }
    check(clGetPlatformIDs(16, platforms, &count), "clGetPlatformIDs");
    while (count-- && !device) clGetDeviceIDs(platforms[count], CL_DEVICE_TYPE_CPU, 1, &device, nullptr);
    return device;
}

Kernel by_opencl(const APP_INIT_DATA& data) {
    int error;
    cl_device_id device = opencl_device(data);
    cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &error);
    check(error, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
    cl_program program = clCreateProgramWithSource(context, 1, &OPENCL_SOURCE, nullptr, nullptr);
    check(clBuildProgram(program, 1, &device, "", nullptr, nullptr), "clBuildProgram");
    cl_kernel kernel = clCreateKernel(program, "walk", nullptr);
    size_t items = ITEMS, bytes = sizeof(uint32_t) * ITEMS;
    cl_mem buffer = clCreateBuffer(context, CL_MEM_WRITE_ONLY, bytes, nullptr, nullptr);
    check(clSetKernelArg(kernel, 0, sizeof buffer, &buffer), "clSetKernelArg");
    return [=](uint32_t* results) {
        check(clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &items, nullptr, 0, nullptr, nullptr), "the kernel");
        check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, bytes, results, 0, nullptr, nullptr), "reading");
    };
}

int main(int, char** arguments) {
    APP_INIT_DATA data;
    check(boinc_init(), "boinc_init");
    boinc_get_init_data(data);
    boinc_begin_critical_section();  // as real apps do, so that no signal stops the driver
    Kernel kernel = strcmp(arguments[1], "cuda") ? by_opencl(data) : by_cuda(data);
    boinc_end_critical_section();
    std::vector<uint32_t> results(ITEMS);
    do {
        boinc_begin_critical_section();
        kernel(results.data());
        boinc_end_critical_section();
        FILE* ticks = fopen("ticks", "a");
        fputc('.', ticks);
        fclose(ticks);
        usleep(50000);
    } while (access("enough", F_OK));
    std::string output;
    boinc_resolve_filename_s("out", output);
    FILE* file = fopen(output.c_str(), "w");
    fprintf(file, "%llu\n", std::accumulate(results.begin(), results.end(), 0ull));
    fclose(file);
    boinc_finish(0);
}
