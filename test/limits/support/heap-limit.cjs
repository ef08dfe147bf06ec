// Preloaded, so that a test can read the limit that a process really has.
console.log(`Heap limit: ${require('node:v8').getHeapStatistics().heap_size_limit}`);
