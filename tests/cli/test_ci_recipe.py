"""The shell steps of the workflow in docs/ci.md, on a repository that holds only a pack."""

import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

PAGE = Path(__file__).parents[2] / "docs/ci.md"


def test_the_recipe_passes_and_sums_up_a_change(regelwerk, tmp_path):
    def shell(script):
        tools = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = os.environ | {"PATH": tools, "BASE": "HEAD", "GITHUB_STEP_SUMMARY": "summary"}
        subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=environment, check=True)

    regelwerk("init", "rules/mine")
    shell("git init -q && git add . && git -c user.name=a -c user.email=a@b.example commit -qm a")
    regelwerk("set", "rules/mine", "prices.rope", "4")
    regelwerk("test", "--accept")
    regelwerk("build")
    workflow = yaml.safe_load(re.search(r"```yaml\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1])
    for step in workflow["jobs"]["rules"]["steps"]:
        if "regelwerk " in step.get("run", ""):
            shell(step["run"])
    assert "rope" in (tmp_path / "summary").read_text("utf-8")
