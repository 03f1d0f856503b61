"""What a guest of a Secret Santa can send. `table` has every command, so no game's can leak a name."""
