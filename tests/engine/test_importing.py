import subprocess
import sys

PROGRAM = """
import sys
from engine.importing import importing

def ours():
    return {name for name in sys.modules if name.startswith(("engine", "carts", "tools"))}

before, steps = ours(), []
for _ in importing("tools.editor.start"):
    steps.append([name for name in ours() - before if not hasattr(sys.modules[name], "__path__")])
    before = ours()
print(max(map(len, steps)), steps[-1])
"""


def test_each_slice_imports_at_most_one_of_our_modules():
    result = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert result.stdout.strip() == "1 ['tools.editor.start']", result.stderr
