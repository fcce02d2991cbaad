// jemalloc is quicker than glibc when one thread frees what another has allocated, as the writer
// does, and it gives back the memory of rooms that have gone idle.
#include <jemalloc/jemalloc.h>

const char* malloc_conf = "background_thread:true,narenas:2,dirty_decay_ms:2000,muzzy_decay_ms:0";
