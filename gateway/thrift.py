"""Settings of the whole process that save memory and CPU. They are for the `bela` command, not for a library's host."""

import ctypes
import gc
import os
import sys

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8


def tune_process() -> None:
    # Our arrays are too small to gain by threads, and each would cost memory and CPU from the moment numpy loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The objects of a hundred messages in flight are no garbage, and by default are searched again and again.
    gc.set_threshold(20_000, 2, 10)
    # glibc would keep a heap for each thread, and hold on to large buffers once they are freed.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_ARENA_MAX, 1)
        mallopt(M_MMAP_THRESHOLD, 512 * 1024)
