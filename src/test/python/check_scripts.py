"""Exports a script for every optimizer, schedule, variant, fork and network option, and runs each in PyTorch.

    python src/test/python/check_scripts.py    (after mvn package, with PyTorch installed)

It prints how far each script ends from Downhill's own run, and fails above 1e-9 unless the script
itself says that this runner amplifies rounding.
"""

import contextlib
import io
import json
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[3]
JAR = ROOT / "target" / "downhill.jar"
OPTIMIZERS = "sgd momentum nesterov adagrad rmsprop adam adamw adadelta nadam radam lion".split()
ACTIVATIONS = "linear sigmoid hard-sigmoid tanh relu leaky-relu gelu softplus".split()
DECAYS = "none step exponential cosine linear inverse-sqrt".split()
EVERY_FUNCTION = (
    "sin(x)*cos(y) + tan(x/9) + exp(-x^2) + log(2 + y^2) + sqrt(1 + x^2) + abs(x - 7) + tanh(y) + sigmoid(x)"
    " + relu(x + 9) + softplus(y) + min(x, 8)/max(2^3, y) - (x - (y - pi))/(2*e) + 1.1^x + sin(2)*y^2"
)


def runners(lr, **shared):
    all = [{"optimizer": name} for name in OPTIMIZERS]
    all += [{"optimizer": name, "variant": "lecture"} for name in ("momentum", "adagrad", "rmsprop")]
    all += [{"optimizer": "nesterov", "momentum": 0}]
    all += [{"optimizer": "adam", "schedule": {"decay": d, "warmup": 5, "every": 9, "length": 40}} for d in DECAYS]
    past = {"until": 20, "lr": lr / 3, "set": [{"index": 1, "value": 0.25}], "schedule": {"decay": "cosine"}}
    all += [{"optimizer": name, "history": [past]} for name in OPTIMIZERS]
    all += [{"optimizer": "momentum", "history": [{"until": 9, "lr": lr, "momentum": 0}]}]
    all += [{"optimizer": "rmsprop", "history": [{"until": 9, "lr": lr, "variant": "lecture"}]}]
    all += [{"optimizer": "sgd", "name": '"); raise SystemExit(1) #\\\n$runs 學'}]
    return [{"lr": lr, **shared, **runner} for runner in all]


def networks(*options):
    return [{"optimizer": "adam", "lr": 0.02, "batch": 24, "network": option} for option in options]


NEWTON = [{"optimizer": "newton", "lr": 0.1, "damping": 0.5}]
REMEDIES = [{"l1": 0.01, "l2": 0.01}, {"dropout": 0.3}, {"jitter": 0.2}, {"mirror": True, "jitter": 0.1}]
STOPPING = {"patience": 4, "checkEvery": 2}
CASES = {
    "functions": {"surface": {"formula": EVERY_FUNCTION, "start": [1, 2]}, "runners": runners(0.01) + NEWTON},
    "noise": {"seed": -7, "surface": {"name": "tilted-bowl", "noise": 0.3}, "runners": runners(0.01) + NEWTON},
    "diverging": {"surface": {"formula": "x^4 + y^2"}, "runners": [{"optimizer": "sgd", "lr": 9}]},
    "constant": {"surface": {"formula": "3"}},
    "himmelblau": {"surface": {"name": "himmelblau"}},
    "sharp-flat": {"surface": {"name": "sharp-flat"}, "runners": runners(0.003, batch=3)},
    "line": {"surface": {"name": "line-fit-standardized"}, "runners": runners(0.01, batch=4) + NEWTON},
    "logistic": {"surface": {"name": "logistic"}, "runners": runners(0.05, batch=5)},
    "shuffled": {"seed": 3, "data": {"name": "penguins"}, "network": {"hidden": [6, 5]}, "runners": runners(0.01)},
    "long": {"steps": 1000, "data": {"name": "spirals"}, "network": {"activation": "tanh"}, "runners": networks({})},
    "first-race": {"data": {"name": "spirals"}},
    "two-valleys": {"steps": 300, "surface": {"name": "two-valleys"}},
    "options": {
        "data": {"name": "penguins"},
        "network": {"hidden": [6, 5]},
        "runners": networks(
            *({"activation": name} for name in ACTIVATIONS),
            *REMEDIES,
            {"features": ["inputs", "squares", "products", "sines"]},
            {"encoding": "number"},
            {"loss": "mse", "init": "he"},
            {"hidden": [], "dropout": 0.5},
        )
        + [
            {"optimizer": "adam", "lr": 0.5, "network": STOPPING},
            {"optimizer": "adam", "lr": 0.01, "history": [{"until": 50, "lr": 0.5, "network": STOPPING}]},
            {"optimizer": "sgd", "lr": 0.1, "history": [{"until": 30, "lr": 0.1, "network": {"activation": "gelu"}}]},
        ],
    },
    "regression": {
        "data": {"name": "penguins", "task": "regression", "target": 6, "shuffle": False},
        "runners": networks({}, {"mirror": True}),
    },
}


def downhill(*arguments):
    done = subprocess.run(["java", "-jar", JAR, *arguments], capture_output=True, encoding="utf-8")
    return done.stdout if done.returncode == 0 else sys.exit(done.stderr)


def gaps(case, folder):
    file, script = folder / "case.downhill", folder / "case.py"
    file.write_text(json.dumps({"steps": 60} | case))
    downhill("export", file, "-o", script)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(str(script), run_name="__main__")
    ours, theirs = (json.loads(text)["runners"] for text in (downhill("run", file, "--json"), printed.getvalue()))
    warned = ["# Not exact" in code for code in script.read_text("utf-8").split("results.append(")[:-1]]
    for a, b, excused in zip(ours, theirs, warned, strict=True):
        assert (a["name"], a["step"]) == (b["name"], b["step"])
        for key in {"loss", "validationLoss", "testLoss"} & a.keys():
            yield abs(a[key] - b[key]) / max(1, abs(a[key])), a["name"], excused


worst = 0
for name in sys.argv[1:] or CASES:
    with tempfile.TemporaryDirectory() as folder:
        found = sorted(gaps(CASES[name], Path(folder)))
    gap = max((gap for gap, _, excused in found if not excused), default=0)
    print(f"{name:12} {gap:.1e}", {runner: f"{gap:.0e}" for gap, runner, excused in found if excused} or "")
    worst = max(worst, gap)
sys.exit(worst > 1e-9)
