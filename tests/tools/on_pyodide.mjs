// node on_pyodide.mjs PYODIDE_FOLDER APP.pyxapp REPLAY...
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, app, ...replays] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(app)), "zip", { extractDir: "/app" });
pyodide.globals.set("texts", pyodide.toPy(replays.map((path) => readFileSync(path, "utf8"))));
pyodide.runPython(`
import json, sys
sys.path.insert(0, "/app/coverdisc")
import carts
from engine.levelfile import LevelFile
from engine.levelsets import shipped_texts
from engine.replay import Replay

levels = {
    cart.name: len([cart.read_level(LevelFile(text)) for text in shipped_texts(cart.name)])
    for cart in map(carts.load, carts.NAMES)
    if cart.has_levels
}
print(json.dumps({"platform": sys.platform, "levels": levels}))
for text in texts:
    replay = Replay.parse(text.encode(), "replay")
    print(json.dumps(replay.restore(carts.for_replay(replay)).as_json()))
`);
