"""Both programs, installed from the packages that `cargo package` makes, away from the checkout."""

import os
import shutil

from rig import BUILT, ROOT, run


def test_both_programs_install_from_their_packages_and_run(tmp_path):
    run("cargo", "package", "--workspace", "--no-verify", "--allow-dirty", "--locked", "--target-dir", tmp_path, cwd=ROOT)
    for crate in (tmp_path / "package").glob("*.crate"):
        shutil.unpack_archive(crate, tmp_path / "crates", "gztar")
    crates = {it.name.rsplit("-", 1)[0]: it for it in (tmp_path / "crates").iterdir()}
    # These stand for the registry, which does not have this version yet.
    patches = "".join(f'{name} = {{ path = "{folder}" }}\n' for name, folder in crates.items())
    (tmp_path / "patches.toml").write_text(f"[patch.crates-io]\n{patches}")
    environment = {**os.environ, "CARGO_TARGET_DIR": str(BUILT.parent / "installed"), "CARGO_PROFILE_DEV_DEBUG": "false"}
    for program in ("halfgrid", "halfgrid-editor"):
        shutil.copy(ROOT / "Cargo.lock", crates[program])
        options = ["--debug", "--config", tmp_path / "patches.toml", "--root", tmp_path]
        run("cargo", "install", "--path", crates[program], *options, cwd=tmp_path, env=environment, timeout=3600)

    run(tmp_path / "bin/halfgrid", "new", "game", "--sample", cwd=tmp_path)
    run(tmp_path / "bin/halfgrid", "check", "game", "--deny-warnings", cwd=tmp_path)
    assert "ictory" in run(tmp_path / "bin/halfgrid", "play", "game", "--encounter", "01_village_gate", cwd=tmp_path)
    assert run(tmp_path / "bin/halfgrid-editor", "--version").startswith("halfgrid-editor ")
