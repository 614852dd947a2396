"""Scripts that the build runs inside Pyodide, under Node."""
