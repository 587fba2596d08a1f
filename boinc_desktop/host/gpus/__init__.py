"""Finding GPUs. `nvidia` and `opencl` load vendor code, so they run only in a child process."""
