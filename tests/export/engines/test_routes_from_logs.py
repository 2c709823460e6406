"""Routes from an engine's log lie, in its export, where the export itself would put them."""

import numpy as np
import pytest

from aimy.bots.routes.memory import unpack
from aimy.bots.routes.packing import pack
from aimy.export.settings import AimSettings, Format
from aimy.export.source import source, standalone_of
from aimy.files.lookup import find_gun, find_walks
from aimy.settings.trace import TraceSettings

JAVASCRIPT = """import { AimyAim } from "./aim.mjs";
const aim = new AimyAim(), way = { x: 3, y: 0, z: 4 };
const show = ({ x, y, bearing, count: n }) => console.log(x[n - 1], y[n - 1], bearing[n - 1]);
show(aim.routes);
aim.ownPosition = { x: 0, y: 0.875, z: 0 };
aim.targetFacing = way;
for (let t = 0; t < 4; t += 0.05) aim.update(0.05, { x: 10 + 3 * t, y: 0, z: 4 * t - 30 }, way);
show(aim.routes);
"""
CSHARP = """static class Game {
    static void Show(AimyAim.AimyRoutes r) =>
        System.Console.WriteLine($"{r.X[r.Count - 1]} {r.Y[r.Count - 1]} {r.Bearing[r.Count - 1]}");
    static void Main() {
        var aim = new AimyAim { OwnPosition = new AimyAim.Vec(0, 0.875, 0) };
        var way = aim.TargetFacing = new AimyAim.Vec(3, 0, 4);
        Show(aim.Routes);
        for (double t = 0; t < 4; t += 0.05)
            aim.Update(0.05, new AimyAim.Vec(10 + 3 * t, 0, 4 * t - 30), way);
        Show(aim.Routes);
    }
}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "suffix", "game", "axes", "yaw"),
    [("javascript", "mjs", JAVASCRIPT, "-z-x", -143.1), ("csharp", "cs", CSHARP, "+z+x", 36.9)],
    ids=["godot", "unity"],
)
def test_a_run_ends_in_one_place_whether_logged_or_watched(
    tmp_path, run_program, language, suffix, game, axes, yaw
):
    t, log = np.arange(0, 4, 0.05), str(tmp_path / "log.csv")
    rows = np.c_[t, 10 + 3 * t, 0 * t, 4 * t - 30, yaw + 0 * t]
    np.savetxt(log, rows, delimiter=",", header="t,x,y,z,yaw", comments="")
    [walk] = find_walks([log], TraceSettings.of(up="y", yaw_axes=axes))[log]
    aim = standalone_of(find_gun("onno-split"), AimSettings.of(skill=None, body="none"))[0]
    unpack(aim.routes, pack(walk.paths_on("")), 0.0)
    files = {f"aim.{suffix}": source(aim, Format.named(language)), f"main.{suffix}": game}
    logged, watched = np.loadtxt(run_program(language, files).splitlines())
    assert logged == pytest.approx(watched, abs=0.7)
