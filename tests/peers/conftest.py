import pytest
from rig import HALFGRID, run


@pytest.fixture
def game(tmp_path):
    """The sample's folder, with its pack beside it as `game.hgpack`."""
    run(HALFGRID, "new", tmp_path / "game", "--sample")
    run(HALFGRID, "build", tmp_path / "game", "-o", tmp_path / "game.hgpack")
    return tmp_path / "game"
