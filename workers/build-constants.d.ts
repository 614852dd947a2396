/** The workers' scripts, relative to index.html. The build defines them in the page. */
declare const PYTHON_WORKER_URL: string;
declare const FALLBACK_WORKER_URL: string;
/** The runtime's folder, relative to the worker's script. The build defines it in the worker. */
declare const PYTHON_RUNTIME_URL: string;
