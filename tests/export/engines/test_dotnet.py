"""The C# export on .NET 8, with nullable on and every warning an error."""

import numpy as np
import pytest

from aimy.cli.main import app

GAME = """using Godot;
var (aim, onno) = (new AimyAim(), new OnnoAim());
Vector3 target = new Vector3(-20, 10, -20);
for (int frame = 0; frame < 120; frame++) {
    aim.Update(1 / 60.0, target, new Vector3(0, 0, 0));
    onno.Update(1 / 60.0, new OnnoAim.Vec(target.X, target.Y, target.Z));
}
byte[]? state = null;
aim.Restore(state = aim.Save(state));
onno.Restore(onno.Save());
Vector3 point = aim.AimPoint;
System.Console.WriteLine($"{aim.ViewYaw} {aim.ViewPitch} {onno.ViewYaw} {onno.ViewPitch}");
System.Console.WriteLine($"{point.X} {point.Y} {point.Z} {(aim.Fire ? 1 : 0)}");
#if GODOT
namespace Godot { public record struct Vector3(float X, float Y, float Z); }
#else
namespace Godot {}
#endif
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("symbol", "angles"), [("GODOT", (45, 19.47)), ("PLAIN", (-135, -19.47))], ids=str
)
def test_it_faces_its_target_in_godots_axes_and_in_unitys(tmp_path, run_dotnet, symbol, angles):
    for bot, name in (("aimy", "Aimy"), ("onno-split", "Onno")):
        flags = "--name", name, "--skill", "none", "--noise", "0"
        app.meta(["export", bot, *flags, "--out", f"{tmp_path}/{name}.cs"], exit_on_error=False)
    plain = "" if symbol == "GODOT" else "using Vector3 = AimyAim.Vec;\n"
    (tmp_path / "Game.cs").write_text(plain + GAME)
    lines = run_dotnet(tmp_path, Nullable="enable", ImplicitUsings="enable", DefineConstants=symbol)
    views, point = np.loadtxt(lines.splitlines())
    assert views == pytest.approx(angles * 2, abs=0.5)
    assert point == pytest.approx((-20, 10, -20, 1), abs=0.01)
