"""Finished games: their replays, their records and their reviews."""
