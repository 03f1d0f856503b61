from tests.support.crowd import across_the_pacific


def test_begin_warns_of_the_time_and_the_post_and_still_starts(host, room):
    listed = across_the_pacific()
    listed[0]["gift"] = {"name": "Red wine"}
    host.load(listed, game="classic", remote=True, turn_seconds=180, minutes_to_play=10)
    asking = host.says("BEGIN")
    assert "The game is unlikely to fit your 10 minutes" in asking
    assert "would cross a border (United States, Australia, New Zealand)" in asking
    assert "wine" not in asking
    assert asking.endswith("Reply OK or NO")
    host.send("OK")
    assert room.party.status == "playing"
