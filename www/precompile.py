"""Gives Python's library as a zip, with the modules that Pyodide has loaded so far compiled.

Compiling those takes most of the time that Pyodide needs to start. The rest stay as source, which is smaller.
"""

import io
import py_compile
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

library = next(path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
result = io.BytesIO()
with ZipFile(library) as old, ZipFile(result, "w") as new:
    for name in old.namelist():
        content, path = old.read(name), f"{library}/{name}"
        if path in loaded:
            Path("module.py").write_bytes(content)
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile("module.py", "module.pyc", path, doraise=True, invalidation_mode=unchecked)
            name, content = f"{name}c", Path("module.pyc").read_bytes()
        new.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)
result.getvalue()
