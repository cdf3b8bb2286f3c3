import random
import subprocess
import sys

import pytest
import yaml

from engine.fault import Fault
from engine.levelsets import SHIPPED
from engine.yamlparser import root_node

SAMPLES = (
    "a: b\n",
    "a: [1, b]\n",
    "- {a: b, c: [d]}\n",
    "a: |\n  x\n  y\nb:\n",
    "a:\n- b: 'é'\n  c: \"d\"\n",
    "a: &x b\nc: *x\n",
    "a: b # c\n",
    "a: {b: , c}\n",
)
SLIPS = (*"?!:,[]{}#&*|>'\"%@`-\\ \t\n.aя😀+1\ufeff", ": ", "- ", "---\n", "", " !", " ?")


def shape(node):
    if isinstance(node, list | tuple):
        return [shape(part) for part in node]
    if not isinstance(node, yaml.Node):
        return node
    style = getattr(node, "style", None) or getattr(node, "flow_style", None) or None
    marks = [(mark.index, mark.line, mark.column) for mark in (node.start_mark, node.end_mark)]
    return type(node), style, marks, shape(node.value)


def outcome(read, text):
    try:
        return shape(read(text))
    except yaml.MarkedYAMLError as error:
        return error.problem, error.problem_mark.line
    except (ValueError, RecursionError) as error:
        return type(error)


def mistyped(count):
    chance = random.Random(1)
    for _ in range(count):
        text = chance.choice(SAMPLES)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(SLIPS) + text[at + (chance.random() < 0.3) :]
        yield "\n".join(line.rstrip() for line in text.splitlines()) + "\n"


@pytest.mark.parametrize("with_libyaml", [True, False])
def test_it_reads_exactly_as_pyyaml_does(with_libyaml, monkeypatch):
    loader = yaml.BaseLoader
    if not with_libyaml:
        monkeypatch.delitem(sys.modules, "yaml.cyaml", raising=False)
    shipped = [path.read_text(encoding="utf-8") for path in SHIPPED.glob("discs/*/*.yaml")]
    assert shipped
    for text in (*shipped, *mistyped(1_500)):
        expected = outcome(lambda text: yaml.compose(text, loader), text)
        assert outcome(lambda text: root_node(text, "level"), text) == expected, text


@pytest.mark.parametrize("character", "\0\x1b\x7f\x9f\ud800\uffff", ids=ascii)
def test_what_is_not_text_is_refused(character):
    with pytest.raises(Fault, match="not a text file"):
        root_node(f"a: {character}\n", "level")


def test_the_rest_of_pyyaml_waits_until_it_is_wanted():
    program = """
import sys
from engine.levelsets import shipped_texts
from engine.levelfile import LevelFile
LevelFile(shipped_texts("roadhog")[0])
assert "yaml.reader" not in sys.modules and "yaml.loader" not in sys.modules
import yaml
assert yaml.safe_load("a: 1") == {"a": 1}
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=SHIPPED.parent)
