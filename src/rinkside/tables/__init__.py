"""Live games: seats, storage, bot turns and delivery to players. Knows nothing of HTTP."""
