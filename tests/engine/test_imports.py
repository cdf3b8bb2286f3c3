import subprocess
import sys

from tests.support.machine import environment

LOADED = "print(*sorted(name for name in sys.modules if name.startswith(('carts', 'tools'))))"
MODULE = "tools.editor.start"


def run(code):
    command = [sys.executable, "-c", f"import sys\n{code}\n{LOADED}"]
    return subprocess.check_output(command, env=environment(), text=True).splitlines()


def test_importing_in_slices_loads_what_one_import_would_a_module_at_a_time():
    most, loaded = run(f"""
import engine.imports
counts = [
    sum(name.startswith(engine.imports.OURS) for name in sys.modules)
    for _ in engine.imports.importing("{MODULE}", "carts.mosaic.absent")
]
print(max(after - before for before, after in zip(counts, counts[1:])))
""")
    assert most == "1"
    assert set(loaded.split()) == {*run(f"import {MODULE}")[0].split(), "carts.mosaic"}


def test_yaml_works_if_it_is_wanted_while_half_imported():
    answer, _ = run("""
import engine.imports
work = engine.imports.importing("yaml")
next(work), next(work)
assert "yaml.reader" in sys.modules and "yaml.loader" not in sys.modules
from yaml import safe_load
list(work)
print(safe_load("a: 1"))
""")
    assert answer == "{'a': 1}"
