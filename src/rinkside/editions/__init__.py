"""Reading editions and records from users' files and uploads. What makes a playable edition is each game's own."""
