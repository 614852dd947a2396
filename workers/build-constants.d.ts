/** The Python worker's script, relative to index.html. The build defines it in the page. */
declare const PYTHON_WORKER_URL: string;
/** The runtime's folder, relative to the worker's script. The build defines it in the worker. */
declare const PYTHON_RUNTIME_URL: string;
