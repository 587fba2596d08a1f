"""Finding GPUs. BOINC's counterpart is `client/gpu_detect.cpp`.

`nvidia` and `opencl` load vendor code, so they run only in a child process. `selection` turns what
they find into what projects are offered.
"""
