"""The shell around `service/` that the offline app runs in Pyodide. It needs the standard library alone."""
