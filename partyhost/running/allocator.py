"""Tunes glibc's memory allocator for a server with many threads."""

import ctypes
import platform

# From glibc's malloc.h.
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BLOCK = 256 * 1024


def keep_memory_small() -> None:
    """Call it before any thread starts. Other systems' allocators are left as they are."""
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    # Threads would get heaps of their own, and none could use what another had freed.
    libc.mallopt(_M_ARENA_MAX, 1)
    # Large blocks, such as a photo's, go back to the system when freed. Unset, this limit rises to 32 MB.
    libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
