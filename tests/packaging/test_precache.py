"""What tells one build from another."""

from tools.precache import snapshot_id


def test_a_snapshot_is_named_for_what_went_into_it(tmp_path):
    def named_for(app):
        (tmp_path / "app.xz").write_bytes(app)
        return snapshot_id(tmp_path)

    assert named_for(b"one") == named_for(b"one") != named_for(b"two")
