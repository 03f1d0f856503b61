"""Once the game is over: deliveries, reminders and purging."""
